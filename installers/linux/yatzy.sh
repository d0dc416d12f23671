#!/bin/sh
# The program finds its libraries by the name that it was started with, so a link to it would fail.
here=$(dirname "$(readlink -f "$0")")

# In an ASCII locale it could not open a path with other letters. The player's language is kept.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
    export LANGUAGE="${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-$LANG}}}" LC_ALL=C.UTF-8
fi

# These are meant for another Python.
unset PYTHONHOME PYTHONPATH

exec "$here/@PROGRAM@" "$@"
