#!/bin/sh
# Remakes the pictures of the docs and the maps, or those whose names begin with $1. Needs a display.
set -eu
cd "$(dirname "$0")/.."
only=${1:-}
built=$(cd "${CARGO_TARGET_DIR:-target}/debug" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# Nobody's settings or ghosts get into a picture.
export XDG_CONFIG_HOME="$work" XDG_DATA_HOME="$work"

is_wanted() { case $1 in "$only"*) echo "$1" ;; *) return 1 ;; esac; }

# run GAME [FLAGS]
run() {
    game=$1
    shift
    case $game in
    paint | labyrinth | road) "$built/paint-labyrinth-road" "$game" "$@" ;;
    *) "$built/$game" "$@" ;;
    esac
}

# shoot FILE GAME LEVEL TICK [FLAGS]: the bot plays, unless the flags name another pilot.
shoot() {
    file=$1 game=$2 level=$3 tick=$4
    shift 4
    run "$game" --level "$level" --ticks "$tick" --pilot bot --size 1024x576 --screenshot "$work/$file" "$@"
}

keep() { convert "$work/shot.png" -strip -quality 80 "docs/pictures/$1.jpg"; }

# still NAME GAME LEVEL TICK [FLAGS]
still() {
    name=$1
    shift
    is_wanted "$name" || return 0
    shoot shot.png "$@"
    keep "$name"
}

# strip NAME GAME LEVEL "TICKS" COLUMNS [FLAGS]: several moments in one picture.
strip() {
    name=$1 of=$2 on=$3 ticks=$4 columns=$5
    shift 5
    is_wanted "$name" || return 0
    for moment in $ticks; do shoot "part-$((100000 + moment)).png" "$of" "$on" "$moment" "$@"; done
    montage "$work"/part-*.png -tile "${columns}x" -geometry "$((1200 / columns))x+0+0" "$work/shot.png"
    rm "$work"/part-*.png
    keep "$name"
}

# film GAME LEVEL TICK [FLAGS]: three seconds, at ten frames a second.
film() {
    is_wanted "films/$1" || return 0
    shoot frame.png "$@" --frames 30 --frame-rate 10 --size 640x360 --no-hud
    convert -delay 10 "$work"/frame-*.png -resize 448x -quality 45 "docs/pictures/$1.webp"
    rm "$work"/frame-*.png
}

# pilot LINES: a pilot file, for a moment that the bot never comes to.
pilot() {
    printf '%s\n' "$@" >"$work/pilot.txt"
    echo "$work/pilot.txt"
}

pair="--size 1200x450 --compare"

still noclip noclip skipping-stones 420
film noclip short-cut 660
echo "start.at = [26, 24, 22]
city = { seed = 3, tower = [{ block = [0, 0], height = 90 }] }" >"$work/tower.toml"
still noclip-probes noclip "$work/tower.toml" 30 --xray --pilot "$(pilot '99 primary')"
still noclip-drag noclip free-fall 900 --xray --pilot idle
still noclip-inside noclip all-over-town 240
still noclip-motors noclip free-fall 400 --pilot idle $pair motors

still ratformer ratformer the-kitchen 2200 --pilot collector
film ratformer breakfast 230
still ratformer-xray ratformer free-play 90 --xray --pilot "$(pilot 60 '60 jump')"
still ratformer-press ratformer pressing-matters 260 --pilot "$(pilot '92 move 0 1')" $pair shape_spring
still ratformer-pressure ratformer free-play 95 --pilot "$(pilot 60 '60 jump')" $pair pressure
still lab ratformer free-play 200 --lab --size 1280x720 --compare balloon_gravity \
    --pilot "$(pilot 30 '40 jump' 60 '99 jump')"

sweep=$(for look in '0 -30' '-25 -25' '25 -25' '-45 -12' '45 -12' '0 -12' '-15 0' '15 0' '-12 12' '12 12' \
    '0 18' '-32 -5' '32 -5' '0 -3' '-60 -25' '60 -25'; do printf '12 look %s\n8 primary\n' "$look"; done)
# perch LEVEL "X, Y, Z" YAW PITCH [LAST KEYS]: the tick and flags that paint a level from a plank above it.
perch() {
    sed "s/^start = .*/start.at = [$2]/; s/^floor = \[/&{ at = [$2], size = [1.4, 1.4], finish = 'wood', painted = true },/" \
        assets/paint/levels/*-"$1".toml >"$work/$1.toml"
    throws=$(for down in -16 -10 -4 2 8 14; do for across in -36 -29 -22 -15 -8 0 8 15 22 29 36; do
        printf '4 look %s %s primary\n' $(($3 + across + down / 4)) $(($4 + down))
    done; done)
    echo "700 --level $work/$1.toml --pilot $(pilot "$throws" "1 look $3 $4" "999 ${5-secondary}")" \
        --set reload=0.05 --set capacity=999 --set ball_gravity=0 --set splat_radius=4
}
# shellcheck disable=SC2046 # It holds flags.
still paint paint foolscap $(perch foolscap "12, 14, 40" -14 -14 "") --no-hud
film paint bridge-town 1000
still paint-xray paint courtyard 250 --xray
still paint-bounce paint tower 88 $pair framing --no-hud \
    --pilot "$(pilot '30 move 0 1 look 0 -45' '2 look 0 -45 primary' 25 '110 move 0 1 look 0 -20')"
still paint-brush paint garden 420 --pilot "$(pilot "$sweep" '1 look 0 -6')" $pair world_brush

# Through a hedge, over a bridge, and into the maze, which the bot would walk.
ripple=$(printf '%s\n' '110 move 1 0 jump' '1 jump interact' '130 move 1 0 jump' '1 jump interact' \
    '170 move 1 0 jump' '1 jump interact' '70 move 1 0 jump' '95 jump' 99)
still labyrinth labyrinth landfall 600 --no-hud --pilot "$(pilot "$ripple")"
film labyrinth landfall 400 --pilot "$(pilot "$ripple")"
still labyrinth-wave labyrinth landfall 600 --xray --pilot "$(pilot "$ripple")"
strip labyrinth-growth labyrinth generated "10 150 540 660" 2 --pilot idle
still labyrinth-xray labyrinth generated 120 --xray --pilot "$(pilot '1 interact' '200 secondary')"
still labyrinth-coast labyrinth generated 520 --pilot idle --size 1200x340 --compare shoreline

endless=crates/paint-labyrinth-road/tests/road/sprints
still road road deep-end 1150
film road corkscrew 430
still road-xray road $endless/corkscrew.toml 695 --xray
still road-crossing road $endless/corkscrew.toml 700
still road-banking road $endless/corkscrew.toml 330 --xray $pair banking
strip road-drift road $endless/sidewinder.toml "520 545 570" 3

still skate-bail skate-bail living-room 1250 --pilot collector
film skate-bail marble-run 545
still skate-bail-xray skate-bail free-skate 150 --xray --pilot assets/skate-bail/pilots/into-the-wall.txt
still skate-bail-remount skate-bail crumb-hunt 150 --xray

still snake-beast snake-beast first-light 905
film snake-beast corkscrew 60
still snake-beast-rope snake-beast free-swim 230 $pair path_history \
    --pilot "$(pilot '70 move 1 0' '60 move 0 1' '60 move -1 0' '60 move 0 -1')"
still snake-beast-sliders snake-beast first-light 330 --xray --size 1280x480
still snake-beast-antennae snake-beast fox-fire 1570 --xray --size 1280x480
still snake-beast-wind snake-beast gale-gallery 515

# The picker's pictures.
# All seven side by side, and the project's name in the eighth place.
if is_wanted films/all; then
    for game in noclip ratformer skate-bail snake-beast paint labyrinth road; do
        convert "docs/pictures/$game.webp" -coalesce -resize 256x144! "$work/$game-%02d.png"
    done
    convert -size 256x144 xc:'#14111f' -gravity center -font Noto-Sans-Bold-Italic -pointsize 42 \
        -fill '#ff5fb0' -annotate +3+3 Oddmoves -fill '#ffd84d' -annotate +0+0 Oddmoves "$work/name.png"
    for frame in $(seq -w 0 29); do
        montage "$work"/noclip-$frame.png "$work"/ratformer-$frame.png "$work"/skate-bail-$frame.png \
            "$work"/snake-beast-$frame.png "$work"/paint-$frame.png "$work"/labyrinth-$frame.png \
            "$work"/road-$frame.png "$work/name.png" -tile 4x -geometry +0+0 "$work/all-$frame.png"
    done
    convert -delay 10 "$work"/all-*.png -quality 50 docs/pictures/all.webp
fi

for game in paint labyrinth road; do
    is_wanted $game >/dev/null && convert docs/pictures/$game.jpg -resize 512x -quality 68 assets/$game/cover.jpg
done

# map FOLDER GAME LEVEL TICK [FLAGS]
map() {
    folder=$1/map
    shift
    mkdir -p "$folder"
    shoot shot.png "$@" --size 960x540 --quality high --no-hud
    convert "$work/shot.png" -resize 320x180 -strip -quality 60 "$folder/$2.jpg"
}

# The moment of the bot's run that best shows a level. One with no end is given a minute.
best_tick() {
    run "$1" --level "$2" --pilot bot --headless --ticks 3600 --trace "$work/trace" >/dev/null
    length=$(wc -l <"$work/trace")
    case $1 in
    # The top of the highest throw, since half of a run is spent underground.
    noclip) awk -F '[:,]' 'NR > 60 && $5 > top { top = $5; tick = NR } END { print tick }' "$work/trace" ;;
    paint) echo $((length * 92 / 100)) ;;
    skate-bail) echo $((length * 20 / 100)) ;;
    *) echo $((length * 45 / 100)) ;;
    esac
}

for assets in assets/*; do
    of=${assets#assets/}
    is_wanted "levels-$of" || continue
    for place in $(run "$of" --list-levels); do
        case $of/$place in
        noclip/first-dive) moment=310 ;;
        noclip/noodle-run) moment=300 ;;
        noclip/drone-park) moment=200 ;;
        noclip/short-cut) moment=590 ;;
        noclip/skipping-stones) moment=420 ;;
        noclip/last-train) moment=1130 ;;
        noclip/hard-hats) moment=490 ;;
        noclip/penthouse-soup) moment=368 ;;
        noclip/old-bones) moment=250 ;;
        noclip/shockwave) moment=400 ;;
        noclip/the-spire) moment=520 ;;
        noclip/cloud-nine) moment=420 ;;
        noclip/all-over-town) moment=480 ;;
        noclip/last-orders) moment="30 --pilot idle" ;;
        noclip/hot-tin-roof) moment=330 ;;
        paint/garden) moment=$(perch garden "8, 13, -8" -22 -26) ;;
        paint/courtyard) moment=$(perch courtyard "34, 13, -4" -48 -24) ;;
        paint/bridge-town) moment=$(perch bridge-town "30, 11, -22" 4 -18) ;;
        paint/tower) moment=$(perch tower "24, 26, 32" -40 -12) ;;
        paint/aqueduct) moment=$(perch aqueduct "30, 7, -12" -38 -16) ;;
        paint/chimneys) moment=$(perch chimneys "2, 27, 14" -36 -18) ;;
        paint/foolscap) moment=$(perch foolscap "12, 14, 40" -14 -14) ;;
        paint/washday) moment=$(perch washday "16, 9, 4" -24 -12) ;;
        paint/wet-paint) moment=$(perch wet-paint "16, 24, 16" -14 -20) ;;
        paint/lighthouse) moment=$(perch lighthouse "20, 16, -72" -42 -8) ;;
        paint/sky-palace) moment=$(perch sky-palace "2, 60, -48" 150 -8) ;;
        paint/last-drop) moment=$(perch last-drop "-6, 10, -6" 48 -20) ;;
        ratformer/tight-squeeze) moment=170 ;;
        ratformer/spring-cleaning) moment=450 ;;
        ratformer/the-kitchen) moment="2200 --pilot collector" ;;
        ratformer/cat-and-mouse) moment="1850 --pilot collector" ;;
        road/first-light) moment=1240 ;;
        road/open-edge) moment=1410 ;;
        road/corkscrew) moment=505 ;;
        road/waterfall) moment=1930 ;;
        road/sidewinder) moment=1420 ;;
        road/mount-tangle) moment="9890 --pilot collector" ;;
        road/deep-end) moment=1150 ;;
        road/clockwork) moment=1370 ;;
        road/dawn-cup) moment=6200 ;;
        road/razor) moment=560 ;;
        road/free-race) moment="200 --seed 3" ;;
        skate-bail/first-push) moment=330 ;;
        skate-bail/pencil-pusher) moment=500 ;;
        skate-bail/marble-run) moment=1250 ;;
        skate-bail/desk-jam) moment=75 ;;
        skate-bail/tilt) moment=560 ;;
        skate-bail/crumb-hunt) moment=600 ;;
        skate-bail/mind-the-gap) moment=150 ;;
        skate-bail/dust-up) moment=330 ;;
        skate-bail/domino-effect) moment=330 ;;
        skate-bail/copycat) moment=1150 ;;
        skate-bail/high-tea) moment=740 ;;
        skate-bail/long-haul) moment=640 ;;
        skate-bail/uptime) moment=1450 ;;
        skate-bail/living-room) moment="1250 --pilot collector" ;;
        skate-bail/homecoming) moment=330 ;;
        skate-bail/last-straw) moment=265 ;;
        snake-beast/first-light) moment=225 ;;
        snake-beast/corkscrew) moment=420 ;;
        snake-beast/bramble-bends) moment=470 ;;
        snake-beast/the-long-reach) moment=730 ;;
        snake-beast/lamplighter) moment=620 ;;
        snake-beast/baby-steps) moment=215 ;;
        snake-beast/heavy-sleepers) moment=640 ;;
        snake-beast/gale-gallery) moment=660 ;;
        snake-beast/fox-fire) moment=110 ;;
        snake-beast/hush) moment=395 ;;
        snake-beast/undertow) moment=680 ;;
        snake-beast/the-warren) moment="40 --pilot idle" ;;
        snake-beast/the-deep-way-home) moment=385 ;;
        snake-beast/shooting-star) moment=560 ;;
        labyrinth/landfall) moment="312 --pilot collector" ;;
        labyrinth/garden-gate) moment="1899 --pilot collector" ;;
        labyrinth/serpentine) moment="737 --pilot collector" ;;
        labyrinth/wisp-wood) moment="1284 --pilot collector" ;;
        labyrinth/night-market) moment="975 --pilot collector" ;;
        labyrinth/allotments) moment="290 --pilot collector" ;;
        labyrinth/spring-tide) moment="138 --pilot collector" ;;
        labyrinth/hoarfrost) moment="350 --pilot collector" ;;
        labyrinth/hanging-gardens) moment="1900 --pilot collector" ;;
        labyrinth/dry-wick) moment=1000 ;;
        labyrinth/voyage) moment="1000 --pilot collector" ;;
        labyrinth/the-long-night) moment="5990 --pilot collector" ;;
        labyrinth/free-daily) moment=420 ;;
        *) moment=$(best_tick "$of" "$place") ;;
        esac
        # shellcheck disable=SC2086 # It may hold flags.
        map "$assets" "$of" "$place" $moment
    done
done

for of in noclip ratformer paint labyrinth road skate-bail snake-beast; do
    is_wanted "$of-levels" || continue
    made=$(run "$of" --list-levels | head -n 15 | sed "s|.*|assets/$of/map/&.jpg|")
    # shellcheck disable=SC2086 # It is a list of files.
    montage $made -tile 5x -geometry 240x135+2+2 -background '#241a2a' "$work/shot.png"
    keep "$of-levels"
done

# The map has no flag, so it is opened as a player would, on a save that has got somewhere.
if is_wanted map; then
    mkdir -p "$work/oddmoves/ratformer"
    cat >"$work/oddmoves/ratformer/progress.toml" <<'SAVE'
version = 2
awards = ["breakfast/cheese", "breakfast/sugar", "spring-cleaning/watch"]
levels."breakfast~2" = { won = true, best = 16.5, measure = "seconds", medal = "gold" }
levels."tight-squeeze~2" = { won = true, best = 41.2, measure = "seconds", medal = "bronze" }
levels.spring-cleaning = { won = true, best = 43.85, measure = "seconds", medal = "silver" }
SAVE
    "$built/ratformer" &
    xdotool sleep 4 mousemove 1275 5 key Down Return sleep 2
    import -window root -resize 1024x "$work/shot.png"
    kill $!
    keep map
    rm -r "$work/oddmoves"
fi

if is_wanted new-game; then
    tools/in-new-game.sh cargo build --quiet --workspace --bin trial-game
    shoot shot.png trial-game first-hops 75
    keep new-game
    map tools/template/assets trial-game first-hops 150
    map tools/template/assets trial-game generated 200
fi

# icon GAME LEVEL TICK "X Y SIDE" [FLAGS]: a square round the hero, with round corners.
icon() {
    of=$1 on=$2 moment=$3 square=$4
    shift 4
    is_wanted "icon-$of" || return 0
    shoot shot.png "$of" "$on" "$moment" --size 1280x720 --quality high "$@"
    # shellcheck disable=SC2086 # It is three words.
    set -- $square
    convert "$work/shot.png" -crop "$3x$3+$(($1 - $3 / 2))+$(($2 - $3 / 2))" +repage -resize 256x256 \
        +dither -colors 200 -alpha set \( -size 256x256 xc:none -draw 'roundrectangle 0,0 255,255 48,48' \) \
        -compose DstIn -composite -strip "PNG32:assets/$of/icon.png"
}

icon noclip first-dive 310 "640 468 240"
icon ratformer breakfast 47 "641 392 300" --pilot "$(pilot '25 move 0 -1' '22 jump')"
icon paint garden 420 "640 470 260" --no-hud --pilot "$(pilot "$sweep" '2 look 0 -6 move 0 -1' '9 move 0 -0.3')"
icon labyrinth landfall 20 "640 342 150" --pilot idle
icon road first-light 420 "640 490 240"
icon skate-bail first-push 30 "635 490 260" --pilot idle
icon snake-beast first-light 60 "730 350 190" --pilot idle
