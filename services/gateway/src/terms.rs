//! The checks on a game's terms that tables and seeks share.

use outflank_api::error::Error;
use outflank_api::player::Player;
use outflank_engine::Size;
use outflank_locale::message;
use outflank_table::{Opponent, Refusal, Setup};

pub(crate) fn check(setup: &Setup, me: &Player) -> Result<(), Error> {
    let fault = if setup.opening.is_some() && (setup.size != Size::Eight || setup.start.is_some()) {
        message!("error-opening-size")
    } else if setup.days.is_some()
        && (setup.clock.is_some() || setup.turn_seconds.is_some() || setup.coach)
    {
        message!("error-days-alone")
    } else if setup.clock.is_some() && setup.coach {
        message!("error-coach-clock")
    } else if setup.rated && setup.opponent == Opponent::Computer {
        message!("error-rated-computer")
    } else if setup.rated
        && setup.clock.is_none()
        && setup.turn_seconds.is_none()
        && setup.days.is_none()
    {
        message!("error-rated-untimed")
    } else if setup.rated && !me.account {
        return Err(Refusal::Guest.into());
    } else {
        return Ok(());
    };
    Err(Error::bad_request(fault))
}
