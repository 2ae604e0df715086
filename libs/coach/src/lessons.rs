//! What holds in every game, by topic.

use outflank_api::study::Topic;

/// Said the first time that the topic arises.
pub(super) fn lesson(topic: Topic) -> Option<&'static str> {
    Some(match topic {
        Topic::Welcome => {
            "Each move must trap at least one disc like that, and the dots show where you can."
        }
        Topic::Outflanking => {
            "That is outflanking, and it works across, up and down, or diagonally."
        }
        Topic::TheirMove => "Discs change sides often, and whoever has more at the end wins.",
        Topic::SeveralLines => {
            "Every line that the new disc closes must flip, but one flip never sets off another."
        }
        Topic::TheyPass | Topic::YouPass => {
            "A pass is never a choice: it happens only when nothing can be outflanked."
        }
        Topic::CornerOpen => "Nothing can outflank a corner, so it would be yours for good.",
        Topic::CornerLost => "Nothing can outflank a corner, so they are worth guarding.",
        Topic::RiskySquare => {
            "A disc there can be the stepping stone that gives your opponent the corner."
        }
        Topic::Edge => {
            "An edge disc can be flipped only along its edge, so it is safer than most, but not safe."
        }
        Topic::FewMoves => {
            "Try to keep moves in hand, or you will be forced onto squares that you would rather avoid."
        }
        Topic::LastSquares => {
            "Now is the time to count discs: for each move, see what you flip and what the reply takes back."
        }
        Topic::CornerGiven => {
            "Corners are never flipped, so check what a move opens up before you play it."
        }
        Topic::CornerLeftOpen => {
            "When your opponent can reach a corner, look for a move that takes that chance away."
        }
        Topic::EdgeGap => {
            "A disc wedged into a gap on an edge cannot be flipped while both its neighbours stay."
        }
        Topic::GapLeft => "A disc wedged into a gap on an edge is often a way to a corner.",
        Topic::Wedge => "A wedge is hard to flip, and is often a way to a corner.",
        Topic::CornerMissed => "Look at the corners first on every turn.",
        Topic::BesideCorner => "Once that disc is outflanked from the corner, the corner is gone.",
        Topic::Greed => {
            "Discs won early are seldom kept, and each is one more for your opponent to outflank."
        }
        Topic::OpenedUp => {
            "The fewer moves your opponent has, the sooner they must play a bad one."
        }
        Topic::Overlooked => "Before you play, picture the strongest reply.",
        Topic::SafeEdge => "Discs that grow from a corner are how games are won.",
        Topic::Squeeze => "An opponent who is short of moves soon has to give something away.",
        Topic::Quiet => "Early on, having few discs gives your opponent few moves.",
        Topic::End
        | Topic::Miscounted
        | Topic::CornerTaken
        | Topic::Best
        | Topic::Plain
        | Topic::Unknown => return None,
    })
}

/// What to work on, for each fault. Those that matter most to a beginner come first.
pub(super) const HABITS: [(Topic, &str); 9] = [
    (Topic::CornerGiven, "Before each move, check whether it opens a corner."),
    (Topic::OpenedUp, "Look for moves that leave your opponent few replies."),
    (Topic::Greed, "Flip few discs until late in the game."),
    (Topic::BesideCorner, "Stay off the squares beside an empty corner."),
    (Topic::CornerMissed, "Look for a corner to take on every turn."),
    (Topic::CornerLeftOpen, "When a corner is open to your opponent, try to shut it."),
    (Topic::GapLeft, "Avoid leaving one empty square between your discs on an edge."),
    (Topic::Miscounted, "Count out the last few moves."),
    (Topic::Overlooked, "Picture the strongest reply before you play."),
];
