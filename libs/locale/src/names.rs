//! The names that the site makes up. Each is stored and sent in English, and shown in its reader's
//! language. The pages' side is `web/public/js/names.js`.

use crate::{Language, message};

pub const QUALITIES: &str = "Agile Amber Artful Autumn Azure Bold Brave Breezy Bright Brisk Calm Candid \
    Cheery Clever Cobalt Copper Coral Cosmic Crimson Curious Dapper Daring Deft Eager Early Emerald \
    Fleet Frosty Gallant Gentle Glad Golden Hardy Hazel Honest Indigo Jade Jaunty Jolly Keen Kind \
    Lively Lucky Lunar Mellow Merry Misty Nimble Noble Patient Plucky Polar Quiet Rapid Russet \
    Scarlet Silver Snowy Solar Steady Sunny Swift Velvet Witty";

pub const ANIMALS: &str = "Alpaca Avocet Badger Bison Bittern Caribou Cheetah Condor Crane Cricket Curlew \
    Dolphin Dormouse Egret Falcon Ferret Finch Firefly Fox Gazelle Gecko Hare Hedgehog Heron Ibex Ibis \
    Jaguar Kestrel Kingfisher Koala Lark Lemur Linnet Llama Lynx Magpie Manatee Marten Meerkat Moose \
    Narwhal Newt Ocelot Oriole Osprey Otter Owl Panda Pangolin Pelican Penguin Plover Puffin Quokka \
    Robin Salmon Seal Sparrow Starling Tapir Toucan Turtle Wombat Wren";

impl Language {
    /// Of a bot, or of a placeholder such as "Former player". Any other name gives nothing.
    pub fn fixed_name(&self, name: &str) -> String {
        self.word(&message!("fixed-name", name = name.replace(' ', "-")))
    }

    /// A guest's or a former player's name, as a reader of this language sees it.
    pub fn player_name(&self, name: &str) -> String {
        let is_in = |list: &str, word| list.split(' ').any(|listed| listed == word);
        let words = name
            .split_once(' ')
            .filter(|(one, other)| is_in(QUALITIES, *one) && is_in(ANIMALS, *other));
        let Some((quality, animal)) = words else {
            return Some(self.fixed_name(name)).filter(|it| !it.is_empty()).unwrap_or(name.into());
        };
        let (quality, animal) =
            (message!("guest-quality", word = quality), message!("guest-animal", word = animal));
        self.word(&message!("guest-name", quality, animal))
    }

    /// The stored names of the guests whose names in this language hold that lower-case text.
    pub fn guests_named(&self, text: &str) -> impl Iterator<Item = &str> {
        let names = self.guest_names.get_or_init(|| {
            let pairs = QUALITIES
                .split(' ')
                .flat_map(|quality| ANIMALS.split(' ').map(move |animal| (quality, animal)));
            let both = |(quality, animal)| {
                let stored = format!("{quality} {animal}");
                let shown = self.player_name(&stored).to_lowercase();
                (stored, shown)
            };
            pairs.map(both).collect()
        });
        names.iter().filter(move |(_, shown)| shown.contains(text)).map(|(stored, _)| &**stored)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use outflank_engine::Level;

    use crate::Languages;

    #[test]
    fn every_guest_and_bot_has_a_name_of_its_own_in_every_language() {
        for language in Languages::built_in().all() {
            assert_eq!(language.guests_named("").count(), 64 * 64);
            let guests = language.guest_names.get().unwrap().iter().map(|(_, shown)| shown.clone());
            let bots = Level::ALL.map(|level| language.fixed_name(level.name()));
            let names = HashSet::<String>::from_iter(guests.chain(bots));
            assert_eq!(names.len(), 64 * 64 + 5, "{}", language.code());
            assert!(!names.contains(""));
        }
        let japanese = Languages::built_in().get("ja").unwrap();
        assert_eq!(Vec::from_iter(japanese.guests_named("勇敢なカワウソ")), ["Brave Otter"]);
    }
}
