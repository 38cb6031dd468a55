# Bash completion for tromino.

# Sets `words` to the values that an option takes. Fails if it takes no separate value.
_tromino_values() {
    case $1 in
    -f | --format) words='grid csv tsv tiles json record box ascii trace dot ppm png gif svg pdf tikz' ;;
    --base) words='0 1' ;;
    --origin) words='top bottom' ;;
    --show) words='id depth shape color' ;;
    --fill) words='color depth shape part none' ;;
    --by) words='tile depth' ;;
    --from) words='grid tiles' ;;
    --judge) words='testlib kattis cms' ;;
    --palette) words='gray' ;;
    --background) words='none' ;;
    --fields) words='k,row,col size,row,col k,x,y count,k,row,col' ;;
    --order) words='c,tl,tr,bl,br c,tl,tr,br,bl c,tr,tl,bl,br tl,tr,bl,br,c reading' ;;
    --rows | --cols | --first | --hole-mark | -w | --width | -d | --separator | --heading | \
        --names | --template | --impossible | --size | --dpi | \
        --depth | --steps | -s | --scale | --line-width | --hole-color | --line-color) words= ;;
    *) return 1 ;;
    esac
}

_tromino() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words=''
    local program
    # Bash makes three words of --name=value.
    if [[ $word == = ]]; then
        word='' option+='='
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}=
    fi

    if [[ ${option%=} =~ ^(-o|--output|--check|--read|--region|--boards)$ || $option == *[\<\>] ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$word")
        return
    elif [[ $option == --color= ]]; then
        words='auto always never'
    elif ! _tromino_values "${option%=}" && [[ $word == -* ]]; then
        program=${1/#\~/$HOME}
        words=$("${program/#\$HOME/$HOME}" --help 2>/dev/null | sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -F _tromino tromino
