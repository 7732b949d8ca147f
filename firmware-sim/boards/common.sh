# shellcheck shell=bash disable=SC2034
# What build, image and emulate share. Each sets $usage first.

boards=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# Without dots, or Cargo takes the target folder for another one and builds everything again.
checkout=$(cd "$boards/../.." && pwd)

# Cargo shows its progress to a person, and keeps out of a log.
[[ -t 2 ]] || export CARGO_TERM_QUIET=true

fail() {
    echo "error: $2" >&2
    exit "$1"
}

# Takes the least and the most arguments that follow the board, and then the command line.
# Sets $games and $only, and their flags as $choices.
# Sets $board with its $target, $format, $emulator, QEMU's $machine, its $room for words
# and, if it is not the device's firmware, its $package. The rest is left in $arguments.
read_command_line() {
    local least=$1 most=$2
    board='' games='' only='' package='' arguments=()
    shift 2
    while (($#)); do
        case $1 in
            -h | --help) print_usage && exit ;;
            --games) read_games "${2:-}" && shift ;;
            --games=*) read_games "${1#*=}" ;;
            --only) read_only "${2:-}" && shift ;;
            --only=*) read_only "${1#*=}" ;;
            *) if [[ -z $board ]]; then board=$1; else arguments+=("$1"); fi ;;
        esac
        shift
    done
    if [[ -z $board ]] || ((${#arguments[@]} < least || ${#arguments[@]} > most)); then
        print_usage >&2
        exit 2
    fi
    machine=$board room=$board
    case $board in
        pico) target=thumbv6m-none-eabi format=uf2 emulator=rp2040js ;;
        microbit-v2) target=thumbv7em-none-eabihf format=hex emulator=renode ;;
        microbit) target=thumbv6m-none-eabi format=hex emulator=qemu ;;
        netduinoplus2) target=thumbv7em-none-eabihf format=hex emulator=qemu ;;
        badge) target=thumbv6m-none-eabi format=hex emulator=qemu machine=microbit room=184KiB package=parlor-badge ;;
        pause-probe) target=thumbv6m-none-eabi package=pause-probe ;;
        *) fail 2 "the board is $board_names, not '$board'" ;;
    esac
    [[ -z $package || -z $games$only ]] || fail 2 "$board has its own games; drop --games and --only"
    choices=(${games:+"--games=$games"} ${only:+"--only=$only"})
}

read_only() {
    [[ $1 == play || $1 == solve ]] || fail 2 "--only takes play or solve, not '$1'"
    only=$1
}

# Adds a list such as battleship,guess-word to $games. Each game has a folder in the host's games/.
read_games() {
    local folders name rest=$1,
    folders=$(cd "$checkout/host-cli/src/games" && echo */ | tr _ - | tr -d /)
    while [[ $rest ]]; do
        name=${rest%%,*} rest=${rest#*,}
        [[ $name != *" "* && " $folders " == *" $name "* ]] ||
            fail 2 "the games are ${folders// /, }, not '$name'"
    done
    games+=${games:+,}$1
}

board_names="pico, microbit-v2, microbit, netduinoplus2 or the example badge"

print_usage() {
    echo "Usage: $0 ${usage:?}"
    echo "  BOARD    $board_names"
    echo "  --games  links only these games, such as battleship,guess-word"
    echo "  --only   links only what 'parlor play' needs, or only the rest"
}
