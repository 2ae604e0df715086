//! Friendly names for guests.

use rand::seq::IndexedRandom;

const QUALITIES: &str = "Agile Amber Artful Autumn Azure Bold Brave Breezy Bright Brisk Calm Candid \
    Cheery Clever Cobalt Copper Coral Cosmic Crimson Curious Dapper Daring Deft Eager Early Emerald \
    Fleet Frosty Gallant Gentle Glad Golden Hardy Hazel Honest Indigo Jade Jaunty Jolly Keen Kind \
    Lively Lucky Lunar Mellow Merry Misty Nimble Noble Patient Plucky Polar Quiet Rapid Russet \
    Scarlet Silver Snowy Solar Steady Sunny Swift Velvet Witty";

const ANIMALS: &str = "Alpaca Avocet Badger Bison Bittern Caribou Cheetah Condor Crane Cricket Curlew \
    Dolphin Dormouse Egret Falcon Ferret Finch Firefly Fox Gazelle Gecko Hare Hedgehog Heron Ibex Ibis \
    Jaguar Kestrel Kingfisher Koala Lark Lemur Linnet Llama Lynx Magpie Manatee Marten Meerkat Moose \
    Narwhal Newt Ocelot Oriole Osprey Otter Owl Panda Pangolin Pelican Penguin Plover Puffin Quokka \
    Robin Salmon Seal Sparrow Starling Tapir Toucan Turtle Wombat Wren";

pub(crate) fn guest_name() -> String {
    let pick = |words: &'static str| {
        let words: Vec<_> = words.split(' ').collect();
        *words.choose(&mut rand::rng()).expect("the lists are not empty")
    };
    format!("{} {}", pick(QUALITIES), pick(ANIMALS))
}

pub(crate) fn is_guest_name(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(quality, animal)| {
        QUALITIES.split(' ').any(|word| word == quality)
            && ANIMALS.split(' ').any(|word| word == animal)
    })
}
