#!/bin/sh
# The last steps of the shipped checkpoint's recipe (docs/model-card.md), then its scores.
#   scripts/recipe.sh [FROM [OUT [MINUTES]]]
# FROM is a checkpoint whose policy is to be kept. `fresh` first runs the steps before.
set -eu
from=${1:-shipped} out=${2:-runs/recipe} minutes=${3:-60}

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
    dora train supervised --from "$out/10" --out "$out/11" --keep-policy --minutes 90 --seed 9
    from=$out/11
fi

dora train supervised --from "$from" --out "$out/longer" --keep-policy --minutes "$minutes" --seed 10
python -m scripts.average "$out/mean" "$out/longer" "$from"
for seed in 11 12; do
    dora train supervised --from "$out/mean" --out "$out/lesson-$seed" --keep-policy --seed "$seed" \
        --teach src/dora/training/data/phrases/written/remarks.yaml \
        --minutes "$(awk "BEGIN { print $minutes * 13 / 60 }")"
done
python -m scripts.average "$out/final" "$out/lesson-11" "$out/lesson-12"
dora export "$out/final"
dora evaluate --model "$out/final" --split val --out "$out/val"
dora corpora --model "$out/final" --split val
