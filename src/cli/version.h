// The Makefile reads the version from here.
#ifndef CLI_VERSION_H
#define CLI_VERSION_H

#define VERSION "1.0.0"

#endif
