//! Reports and actions as lines for a terminal. What people wrote is quoted, with its control characters escaped.

use std::time::{Duration, UNIX_EPOCH};

use outflank_api::moderation::{Action, AuditLog, Examination, PlayerHistory, Report, ReportQueue};
use outflank_api::player::Player;
use outflank_table::Timestamp;

pub(super) fn queue(ReportQueue { open, reports, next }: &ReportQueue) -> String {
    let more = next.map(|id| format!("For more, add --after {id}"));
    lines(
        [format!("Open reports: {open}")].into_iter().chain(reports.iter().map(report)).chain(more),
    )
}

pub(super) fn log(AuditLog { actions, next }: &AuditLog) -> String {
    lines(actions.iter().map(action).chain(next.map(|id| format!("For more, add --before {id}"))))
}

pub(super) fn players(found: &[Player]) -> String {
    lines(found.iter().map(player))
}

pub(super) fn history(history: &PlayerHistory) -> String {
    let handle = history.handle.as_ref().map(|handle| format!(" @{handle}")).unwrap_or_default();
    format!(
        "{}{handle}\n\nActions\n{}\n\nReports\n{}\n\nExamined games\n{}",
        player(&history.player),
        lines(history.actions.iter().map(action)),
        lines(history.reports.iter().map(report)),
        lines(history.examinations.iter().map(examination)),
    )
}

pub(super) fn action(action: &Action) -> String {
    let Action { id, kind, reason, at, .. } = action;
    let by = action.by.as_ref().map_or("the owner".into(), player);
    let details = [
        action.undoes.map(|id| format!("undoes action {id}")),
        action.report.map(|id| format!("closes report {id}")),
        action.until.map(|end| format!("until {}", date(end))),
        action.cheating.then(|| format!("ratings given back: {}", action.refunds)),
        action.in_force.then(|| "in force".into()),
        action.undone.then(|| "undone".into()),
        action.player.name.is_empty().then(|| "no game or report has this id, so check it".into()),
    ];
    let details =
        String::from_iter(details.into_iter().flatten().map(|detail| format!("; {detail}")));
    format!(
        "Action {id}, {}: {} {} by {by}: {reason:?}{details}",
        date(*at),
        kind.as_str(),
        player(&action.player)
    )
}

fn report(report: &Report) -> String {
    let Report { id, reason, note, at, copies, .. } = report;
    let by = report.reporter.as_ref().map_or("the site".into(), player);
    let closed = report.closed_by.map(|id| format!("; closed by action {id}")).unwrap_or_default();
    let heading = format!(
        "Report {id}, {}: {} {} by {by}{closed}",
        date(*at),
        reason.as_str(),
        player(&report.player)
    );
    let evidence = (copies.handle.iter().map(|handle| format!("@{handle}")))
        .chain((!note.is_empty()).then(|| format!("Note: {note:?}")))
        .chain(
            copies
                .messages
                .iter()
                .map(|said| format!("{:?} wrote {:?}", said.from.name, said.text)),
        )
        .chain(copies.game.iter().map(|game| format!("/t/{} {}", game.table, game.moves)))
        .chain(copies.tournament.iter().map(|it| format!("/tournaments/{} {:?}", it.id, it.name)))
        .chain(copies.examinations.iter().map(examination));
    lines([heading].into_iter().chain(evidence.map(|line| format!("    {line}"))))
}

fn examination(Examination { table, evidence: it, .. }: &Examination) -> String {
    format!(
        "/t/{table} {} moves; lost {:.1} a move (expected {:.1}); {} best (expected {:.1}); {:.1} s a move (spread {:.2}); weight {:+.1}",
        it.moves,
        it.lost,
        it.expected_lost,
        it.best,
        it.expected_best,
        it.seconds,
        it.time_spread,
        it.weight
    )
}

fn player(player: &Player) -> String {
    format!("{:?} ({}{})", player.name, if player.is_guest() { "guest " } else { "" }, player.id)
}

fn date(time: Timestamp) -> String {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(time.0)).to_string()
}

fn lines(lines: impl Iterator<Item = String>) -> String {
    Some(Vec::from_iter(lines).join("\n"))
        .filter(|text| !text.is_empty())
        .unwrap_or_else(|| "None".into())
}
