# GNU make. It installs no packages: scripts/run and scripts/test do that.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions

# tromino-mark looks here for its modules.
MODULEDIR = $(BINDIR)/../share/tromino

# Not every shell expands the tilde of PREFIX=~/.local.
staged = $(DESTDIR)$(if $(filter ~ ~/%,$(firstword $1)),$(HOME)$(subst ^~,,^$1),$1)

CFLAGS ?= -O2
PKG_CONFIG ?= pkg-config
FUZZ_SECONDS ?= 60

# Other builds of the same sources set these two.
BUILD ?= build
PROGRAM ?= tromino

VERSION := $(shell sed -n 's/.*define VERSION "\(.*\)".*/\1/p' src/cli/help.c)
DIST := tromino-$(VERSION)

WARNINGS := -Wall -Wextra -Wpedantic
STRICT_WARNINGS := -Werror -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
SANITIZERS := -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all

PNG_CFLAGS := $(shell $(PKG_CONFIG) --cflags libpng zlib 2>/dev/null)
PNG_LIBS = $(or $(shell $(PKG_CONFIG) $(if $(filter -static%,$(LDFLAGS)),--static) --libs libpng zlib 2>/dev/null), \
	$(error $(PKG_CONFIG) cannot find libpng; install both, or use scripts/run))
LANGUAGE := -std=c17 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Isrc $(PNG_CFLAGS)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^)

LIBRARY_SOURCES := $(sort $(wildcard src/*/*.c))
LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/%.o)
UNIT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard tests/unit/*.c)))
TEST_TOOLS := $(BUILD)/unit $(BUILD)/oracle $(BUILD)/classroom
FUZZERS := $(patsubst tests/fuzz/%_fuzzer.c,%,$(wildcard tests/fuzz/*_fuzzer.c))
C_FILES := $(sort $(wildcard src/*.c src/*/*.[ch] tests/*/*.[ch]))
MAN_PAGES := $(wildcard man/*.[17])
MARKER_MODULES := $(wildcard scripts/tromino_mark/*.py scripts/tromino_mark/*/*.py)
PYTHON_FILES := scripts/tromino-mark $(MARKER_MODULES)
SHELL_FILES := .ci/run $(filter-out scripts/tromino-mark scripts/tromino_mark,$(wildcard scripts/*)) \
	$(wildcard tests/run tests/release/commands tests/tools/shape tests/cli/*.bats tests/cli/*.bash)

.PHONY: all objects musl check sanitize lint fuzz fuzzers bench install uninstall dist distcheck clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

$(PROGRAM): $(BUILD)/src/main.o $(LIBRARY_OBJECTS)
	$(LINK) $(PNG_LIBS) -lm $(LDLIBS)

objects: $(BUILD)/src/main.o $(LIBRARY_OBJECTS)

# Each of these files holds the flags of the last build, and is written again when they change, so
# that whatever was made with the old ones is out of date.
compile_FLAGS = $(strip $(COMPILE))
link_FLAGS = $(strip $(CC) $(CFLAGS) $(LDFLAGS) $(LDLIBS))
ifneq ($(compile_FLAGS),$(shell cat $(BUILD)/compile.flags 2>/dev/null))
$(BUILD)/compile.flags: FORCE
endif
ifneq ($(link_FLAGS),$(shell cat $(BUILD)/link.flags 2>/dev/null))
$(BUILD)/link.flags: FORCE
endif

$(BUILD)/compile.flags $(BUILD)/link.flags: $(BUILD)/%.flags:
	@mkdir -p $(@D)
	@printf '%s\n' '$(subst ','\'',$($*_FLAGS))' >$@

$(PROGRAM) $(TEST_TOOLS) $(FUZZERS:%=$(BUILD)/%_fuzzer): $(BUILD)/link.flags

$(BUILD)/%.o: %.c $(BUILD)/compile.flags
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

-include $(wildcard $(BUILD)/src/*.d $(BUILD)/src/*/*.d $(BUILD)/tests/*/*.d)

# The wrapper counts how often a report has a file judged again.
$(BUILD)/unit: $(UNIT_OBJECTS) $(BUILD)/tests/tools/textbook.o $(LIBRARY_OBJECTS)
	$(LINK) -Wl,--wrap=verdict_reach $(shell $(PKG_CONFIG) --libs cmocka) $(PNG_LIBS) -lm

$(BUILD)/oracle: $(BUILD)/tests/tools/oracle.o $(BUILD)/tests/tools/textbook.o
	$(LINK)

$(BUILD)/classroom: $(BUILD)/tests/tools/classroom.o
	$(LINK)

$(BUILD)/baseline: tests/tools/baseline.c
	@mkdir -p $(@D)
	$(CC) -std=c17 -O2 -o $@ $<

$(BUILD)/%_fuzzer: $(BUILD)/tests/fuzz/%_fuzzer.o $(BUILD)/tests/fuzz/harness.o $(LIBRARY_OBJECTS)
	$(LINK) -fsanitize=fuzzer $(PNG_LIBS) -lm

check: $(PROGRAM) $(TEST_TOOLS)
	tests/run $(PROGRAM) $(BUILD)

sanitize:
	SANITIZED=1 $(MAKE) check BUILD=build/sanitize PROGRAM=build/sanitize/tromino \
		CFLAGS='$(SANITIZERS)'

lint:
	clang-format --dry-run -Werror $(C_FILES)
	for compiler in gcc clang; do \
		$(MAKE) -s all CC=$$compiler BUILD=build/$$compiler PROGRAM=build/$$compiler/tromino \
			CFLAGS='-O2 $(STRICT_WARNINGS)' || exit; \
	done
	printf '%s\n' $(filter %.c,$(C_FILES)) | \
		xargs -P 2 -I {} clang-tidy --quiet {} -- $(LANGUAGE) $(WARNINGS)
	shellcheck -x $(SHELL_FILES)
	flake8 $(PYTHON_FILES) $(wildcard tests/marker/*.py) tests/tools/without-call \
		tests/tools/with-old-landlock
	mypy --strict --python-version 3.8 --cache-dir build/mypy $(PYTHON_FILES)
	mandoc -T lint -W warning $(MAN_PAGES)

# It only compiles, since the system's libpng is built for glibc. musl-gcc sees no headers but its own.
musl:
	mkdir -p build/musl/include
	cp $(addprefix $(shell $(PKG_CONFIG) --variable=includedir zlib)/,zlib.h zconf.h) build/musl/include
	$(MAKE) objects CC=musl-gcc BUILD=build/musl CPPFLAGS=-Ibuild/musl/include CFLAGS=-Werror

fuzzers: $(FUZZERS:%=$(BUILD)/%_fuzzer)

fuzz:
	$(MAKE) fuzzers CC=clang BUILD=build/fuzz CFLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link'
	for name in $(FUZZERS); do \
		mkdir -p build/fuzz/corpus/$$name && \
		build/fuzz/$${name}_fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=600 -timeout=10 \
			-close_fd_mask=3 -verbosity=0 -print_final_stats=1 -artifact_prefix=build/fuzz/ \
			build/fuzz/corpus/$$name tests/fuzz/seeds/$$name || exit; \
	done

bench: $(PROGRAM) $(BUILD)/baseline
	scripts/bench $(PROGRAM) $(BUILD)/baseline

install: $(PROGRAM)
	install -d "$(call staged,$(BINDIR))" "$(call staged,$(MANDIR))/man1" \
		"$(call staged,$(MANDIR))/man7" "$(call staged,$(COMPLETIONDIR))"
	install -m 755 $(PROGRAM) "$(call staged,$(BINDIR))/tromino"
	install -m 755 scripts/tromino-mark scripts/tromino-kit "$(call staged,$(BINDIR))"
	for module in $(MARKER_MODULES:scripts/%=%); do \
		install -d "$(call staged,$(MODULEDIR))/$${module%/*}" && \
		install -m 644 scripts/$$module "$(call staged,$(MODULEDIR))/$$module" || exit; \
	done
	install -m 644 $(filter %.1,$(MAN_PAGES)) "$(call staged,$(MANDIR))/man1"
	install -m 644 $(filter %.7,$(MAN_PAGES)) "$(call staged,$(MANDIR))/man7"
	install -m 644 scripts/completion.bash "$(call staged,$(COMPLETIONDIR))/tromino"

uninstall:
	rm -rf "$(call staged,$(MODULEDIR))/tromino_mark"
	rm -f "$(call staged,$(BINDIR))/tromino-mark" "$(call staged,$(BINDIR))/tromino-kit"
	rm -f "$(call staged,$(BINDIR))/tromino" "$(call staged,$(COMPLETIONDIR))/tromino"
	for page in $(notdir $(MAN_PAGES)); do \
		rm -f "$(call staged,$(MANDIR))/man$${page##*.}/$$page" || exit; \
	done

dist:
	rm -rf build/dist
	mkdir -p build/dist/$(DIST)
	cp -R Makefile README.md src man tests scripts .ci .clang-format .clang-tidy .flake8 .gitattributes .gitignore \
		build/dist/$(DIST)
	tar -C build/dist -czf $(DIST).tar.gz $(DIST)

distcheck: dist
	scripts/distcheck $(DIST).tar.gz

clean:
	rm -rf build $(PROGRAM) tromino-*.tar.gz
