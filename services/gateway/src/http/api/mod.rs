//! The HTTP API's routes.

mod blocks;
mod body;
mod data;
mod description;
mod devices;
mod downloads;
mod history;
mod language;
mod leaderboards;
mod me;
mod moderation;
mod openings;
mod players;
mod profiles;
mod push;
mod puzzles;
mod ratings;
mod record_faults;
mod records;
mod reports;
mod rooms;
mod session;
mod study;
mod tables;
mod tournament_files;
mod tournaments;

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use axum::{Extension, Router};
use outflank_api::error::{Code, Error};
use outflank_locale::message;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use self::description::Description;
pub(crate) use self::records::Imports;
pub(crate) use self::session::hand_out;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::{Gateway, socket};

/// A route can be added only with its description, so the two cannot drift apart.
pub(crate) fn routes() -> Router<Arc<Gateway>> {
    let version_1 = OpenApiRouter::default()
        .routes(routes!(session::make_guest))
        .routes(routes!(session::renew_session, session::sign_out))
        .routes(routes!(language::choose_language))
        .routes(routes!(me::show_me, me::rename_me, me::delete_me))
        .routes(routes!(me::sign_out_everywhere))
        .routes(routes!(me::choose_handle))
        .routes(routes!(me::choose_nickname))
        .routes(routes!(me::declare_program))
        .routes(routes!(profiles::show_profile))
        .routes(routes!(profiles::list_follows))
        .routes(routes!(profiles::follow, profiles::unfollow))
        .routes(routes!(history::list_my_tables, devices::hand_in_game))
        .routes(routes!(push::list_turns))
        .routes(routes!(push::show_push_key))
        .routes(routes!(push::subscribe, push::unsubscribe))
        .routes(routes!(devices::offer_transfer))
        .routes(routes!(devices::claim_transfer))
        .routes(routes!(data::download_my_data))
        .routes(routes!(players::show_player))
        .routes(routes!(blocks::list_blocks))
        .routes(routes!(blocks::block, blocks::unblock))
        .routes(routes!(rooms::make_room))
        .routes(routes!(leaderboards::show_leaderboard))
        .routes(routes!(tables::open_table))
        .routes(routes!(tables::show_table))
        .routes(routes!(tables::show_qr_code))
        .routes(routes!(tables::list_openings))
        .routes(routes!(ratings::show_table_ratings))
        .routes(routes!(study::analyse))
        .routes(routes!(study::ask_coach))
        .routes(routes!(puzzles::next_puzzle))
        .routes(routes!(puzzles::show_puzzle))
        .routes(routes!(puzzles::attempt_puzzle))
        .routes(routes!(puzzles::list_mistakes, puzzles::retry_mistake))
        .routes(routes!(openings::explore_opening))
        .routes(routes!(openings::list_named_openings))
        .routes(routes!(records::read_records))
        .routes(routes!(downloads::write_pgn))
        .routes(routes!(downloads::write_ggf))
        .routes(routes!(tournaments::list_tournaments, tournaments::hold_tournament))
        .routes(routes!(tournaments::show_tournament))
        .routes(routes!(tournaments::join_tournament, tournaments::withdraw_from_tournament))
        .routes(routes!(tournaments::pause_in_tournament))
        .routes(routes!(tournaments::remove_from_tournament))
        .routes(routes!(tournaments::start_tournament))
        .routes(routes!(tournaments::pause_tournament))
        .routes(routes!(tournaments::end_tournament))
        .routes(routes!(tournaments::correct_result))
        .routes(routes!(tournament_files::write_standings))
        .routes(routes!(tournament_files::write_games))
        .routes(routes!(tournament_files::show_tournament_qr_code))
        .routes(routes!(reports::report))
        .routes(routes!(moderation::list_reports))
        .routes(routes!(moderation::find_players))
        .routes(routes!(moderation::show_history))
        .routes(routes!(moderation::list_actions, moderation::take_action))
        .routes(routes!(socket::open_socket))
        .routes(routes!(socket::check_vacancy))
        .routes(routes!(description::describe_api));
    let (routes, paths) = version_1.split_for_parts();
    let refuse = |code, message| async move || Failure::from(Error::new(code, message));
    let routes = routes.layer(Extension(Description::of(paths)));
    Router::new()
        .nest("/v1", routes)
        .method_not_allowed_fallback(refuse(Code::MethodNotAllowed, message!("error-method")))
        .fallback(refuse(Code::NotFound, message!("error-route")))
}

pub(crate) async fn limit_requests(
    State(gateway): State<Arc<Gateway>>,
    address: Address,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    gateway.limits.requests.check_address(address)?;
    Ok(next.run(request).await)
}
