#!/bin/sh
# The last step of the shipped checkpoint's recipe (docs/model-card.md), then its scores.
#   scripts/recipe.sh [FROM [OUT [MINUTES]]]
# FROM is a checkpoint whose policy is to be kept. `fresh` first runs the steps before.
set -eu
from=${1:-shipped} out=${2:-runs/recipe} minutes=${3:-90}

dora data fetch

if [ "$from" = fresh ]; then
    dora train supervised --out "$out/1" --minutes 170
    dora export "$out/1"
    from=$out/1 stage=1
    while read -r flags; do
        stage=$((stage + 1))
        # shellcheck disable=SC2086
        dora train reinforce --from "$from" --out "$out/$stage" --cache "$out/cache" --fraction 0.3 $flags
        dora export "$out/$stage"
        from=$out/$stage
    done <<FLAGS
--minutes 2.5 --rules none --unrequested 0.06 --beta 0.05
--minutes 3 --rules default --unrequested 0.04 --beta 0.03
--minutes 2 --rules default --unrequested 0.02 --beta 0.02
--minutes 2.2 --rules none --unrequested 0.015 --beta 0.02 --learning-rate 0.0008
--minutes 2 --rules none --unrequested 0.005 --beta 0.015 --learning-rate 0.0008
FLAGS
    dora train supervised --from "$from" --out "$out/7" --keep-policy --minutes 365 --seed 3
    dora export "$out/7"
    dora train reinforce --from "$out/7" --out "$out/8" --fraction 0.3 \
        --minutes 2 --rules default --unrequested 0.07 --beta 0.02
    dora export "$out/8"
    dora train supervised --from "$out/8" --out "$out/9" --keep-policy --minutes 90 --seed 7
    dora export "$out/9"
    dora train reinforce --from "$out/9" --out "$out/10" --fraction 0.5 \
        --minutes 4 --rules default --unrequested 0.07 --beta 0.02
    dora export "$out/10"
    from=$out/10
fi

dora train supervised --from "$from" --out "$out/final" --keep-policy --minutes "$minutes" --seed 9
dora export "$out/final"
dora evaluate --model "$out/final" --split val --out "$out/val"
dora corpora --model "$out/final" --split val
