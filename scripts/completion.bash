# Bash completion for tromino.

# Sets `words` to the values that an option takes. Fails if it takes no separate value.
_tromino_values() {
    local option=$1 help=$2
    case $option in
    -f | --format) words='grid csv tsv tiles json record box ascii trace dot ppm png gif svg pdf tikz' ;;
    --show) words='id depth shape color' ;;
    --fill) words='color id depth shape part none' ;;
    --from) words='grid csv tsv tiles ascii' ;;
    --judge) words='testlib kattis cms' ;;
    --palette) words='gray' ;;
    --background) words='none' ;;
    --fields) words='k,row,col size,row,col k,x,y count,k,row,col' ;;
    --order) words='c,tl,tr,bl,br c,tl,tr,br,bl c,tr,tl,bl,br tl,tr,bl,br,c reading' ;;
    *)
        # The help has "-w, --width N", or the choices themselves: "--by tile|depth".
        local line=$'\n  (-.|  )[, ] (--[a-z-]+) ([^ ]+)'
        while [[ $help =~ $line ]]; do
            if [[ $option == "${BASH_REMATCH[1]}" || $option == "${BASH_REMATCH[2]}" ]]; then
                [[ ${BASH_REMATCH[3]} != *\|* ]] || words=${BASH_REMATCH[3]//|/ }
                return 0
            fi
            help=${help#*"${BASH_REMATCH[0]}"}
        done
        return 1
        ;;
    esac
}

# Offers each word that compgen prints. The bash 3.2 of macOS has no mapfile.
_tromino_offer() {
    local line
    COMPREPLY=()
    while IFS= read -r line; do
        COMPREPLY+=("$line")
    done < <(compgen "$@")
}

_tromino() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words=''
    local program=${1/#\~/$HOME} help
    help=$("${program/#\$HOME/$HOME}" --help 2>/dev/null)
    # Bash makes three words of --name=value.
    if [[ $word == = ]]; then
        word='' option+='='
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}=
    fi

    if [[ ${option%=} =~ ^(-o|--output|--check|--read|--region|--boards)$ || $option == *[\<\>] ]]; then
        compopt -o filenames 2>/dev/null
        _tromino_offer -f -- "$word"
        return
    elif [[ $option == --color= ]]; then
        words='auto always never'
    elif [[ $option == --labels= ]]; then
        words='elbow cells'
    elif ! _tromino_values "${option%=}" "$help" && [[ $word == -* ]]; then
        words=$(sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p' <<<"$help")
    fi
    _tromino_offer -W "$words" -- "$word"
}

complete -F _tromino tromino
