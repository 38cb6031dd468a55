# Installs what is missing on Debian and Ubuntu, and names it elsewhere. For other scripts to source.
# A need is PROBE:PACKAGE. The probe is a command, a pkg-config module after "lib=", a shared
# library after "so=", or a file that TeX must find after "tex=".

# shellcheck disable=SC2034 # each script uses some of these
{
    build_needs=(make:make "${CC:-cc}:gcc" pkg-config:pkg-config lib=libpng:libpng-dev)
    marker_needs=(python3:python3)
    [[ $(uname) != Linux ]] || marker_needs+=(so=libseccomp.so.2:libseccomp2)
    test_needs=("${marker_needs[@]}" lib=cmocka:libcmocka-dev bats:bats pngcheck:pngcheck pngtopam:netpbm
        xmllint:libxml2-utils rsvg-convert:librsvg2-bin jq:jq parallel:parallel tmux:tmux
        /usr/bin/time:time pdftoppm:poppler-utils setfacl:acl setfattr:attr strace:strace perl:perl
        qpdf:qpdf dot:graphviz gifsicle:gifsicle montage:imagemagick pgrep:procps
        git:git)
    large_test_needs=(pdflatex:texlive-latex-base tex=tikz.sty:texlive-pictures
        tex=beamer.cls:texlive-latex-recommended chromium:chromium ffmpeg:ffmpeg
        inkscape:inkscape mutool:mupdf-tools pandoc:pandoc
        tex=lmodern.sty:lmodern c++:g++ javac:default-jdk-headless node:nodejs go:golang-go)
    lint_needs=(gcc:gcc clang:clang clang-format:clang-format clang-tidy:clang-tidy
        shellcheck:shellcheck mandoc:mandoc musl-gcc:musl-tools flake8:flake8 mypy:mypy)
    bench_needs=(hyperfine:hyperfine pnmtopng:netpbm /usr/bin/time:time gifsicle:gifsicle
        montage:imagemagick "${marker_needs[@]}")
}

is_present() {
    case $1 in
    lib=*) pkg-config --exists "${1#lib=}" ;;
    so=*) python3 -c 'import ctypes, sys; ctypes.CDLL(sys.argv[1])' "${1#so=}" ;;
    tex=*) kpsewhich "${1#tex=}" ;;
    *) command -v "${1%% *}" ;;
    esac >/dev/null 2>&1
}

# Prints the packages of the needs that are not met.
missing_packages() {
    local need
    for need; do
        is_present "${need%:*}" || echo "${need##*:}"
    done | sort -u
}

# Runs apt-get, for up to ten minutes while another apt holds a lock, as it often does on a new
# machine. apt can wait for only one of its locks by itself.
patient_apt() {
    local try messages
    for ((try = 1; try <= 120; try++)); do
        messages=$("$@" -o DPkg::Lock::Timeout=600 2>&1) && return
        [[ $messages == *'Could not get lock'* ]] || break
        ((try > 1)) || echo 'Waiting for another apt to finish.'
        sleep 5
    done
    echo "$messages"
    return 2
}

# Leaves standard input and output alone, since they may be tromino's.
install_missing() {
    local packages apt=(env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get)
    packages=$(missing_packages "$@" | tr '\n' ' ')
    [[ -n $packages ]] || return 0
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    if ! is_present apt-get || ! is_present "${apt[0]}"; then
        echo "Please install these, or their like on your system: $packages" >&2
        return 2
    fi
    echo "Installing missing packages: $packages" >&2
    # shellcheck disable=SC2086 # one word for each package
    {
        patient_apt "${apt[@]}" update -qq &&
            patient_apt "${apt[@]}" install -y -qq --no-install-recommends $packages
    } </dev/null >&2
}
