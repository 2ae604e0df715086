//! The requests that this service answers.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use outflank_api::accounts::Terms;
use outflank_api::error::{Code, Error};
use outflank_locale::message;
use outflank_messages::Request;
use outflank_messages::accounts::{
    AskCursor, AskProfile, AskTerms, Attempt, ChangeAccount, CheckName, Dossier, FinishSignIn,
    Follows, History, Leaderboard, Ratings, ResendNotice, Running, SavedTable, SuitableLevel,
    Unfinished,
};
use outflank_messages::devices::{ClaimTransfer, HandInGame, OfferTransfer};
use outflank_messages::moderation::{
    AskHistory, AskLog, AskQueue, FileReport, FindPlayers, TakeAction,
};
use outflank_messages::push::{AskPushKey, AskTurns, SlowChallenges, Subscribe, Unsubscribe};
use outflank_messages::stored::Unreadable;
use outflank_runtime::{Tasks, Throttle};

use crate::archive::{cursor, games, history, offline, repairs};
use crate::identity::google::Google;
use crate::identity::{account, dossier, name, transfers};
use crate::moderation::{actions, decisions, players, reports};
use crate::profiles::{follows, page};
use crate::push::key::Key;
use crate::push::{notifications, subscriptions, turns};
use crate::ratings::{changes, leaderboards, level, standings};
use crate::service::Service;
use crate::tournaments::{self, listing, views};
use crate::training::{attempts, explorer, mistakes, puzzles};
use outflank_messages::tournaments::{
    AskTournament, AskTournamentGames, ChangeTournament, HoldTournament, ListTournaments,
};
use outflank_messages::training::{AskMistakes, AskPuzzle, AskResults, AttemptPuzzle, ImportGames};
use outflank_table::Timestamp;

/// Of each kind.
const MOST_REQUESTS: usize = 256;
const LONGEST_REQUEST: Duration = Duration::from_secs(20);
/// An owner waits only a little longer for a saved table.
const SAVE_WAIT: Duration = Duration::from_millis(1500);

pub(crate) async fn serve(service: &Arc<Service>, tasks: &Tasks) -> anyhow::Result<()> {
    let router = Router { service, tasks };
    serve_moderation(&router).await?;
    serve_tournaments(&router).await?;
    serve_training(&router).await?;
    serve_devices(&router).await?;
    serve_push(&router).await?;
    router
        .answer(Running::SUBJECT, async |service, Running(player)| {
            history::running(&service, player).await
        })
        .await?;
    router
        .answer(SavedTable::SUBJECT, async |service, SavedTable { table, through }| {
            let saved = service.progress.reaches(table.partition(), through);
            tokio::time::timeout(SAVE_WAIT, saved).await.context("saving is behind")?;
            let saved = games::load(&mut *service.database.read().await?, table).await?;
            match saved {
                None => tournaments::tables::unopened(&service, table).await,
                saved => Ok(saved),
            }
        })
        .await?;
    router
        .answer(AskCursor::SUBJECT, async |service, AskCursor(partition)| {
            let sql = &mut *service.database.read().await?;
            Ok((cursor::load(sql, partition).await?, repairs::are_waiting(sql, partition).await?))
        })
        .await?;
    router
        .answer(ResendNotice::SUBJECT, async |service, ResendNotice(account)| {
            account::resend_notice(&service, account).await
        })
        .await?;
    router
        .answer(History::SUBJECT, async |service, history: History| {
            history::page(&service, history).await
        })
        .await?;
    router
        .answer(Unfinished::SUBJECT, async |service, asked: Unfinished| {
            history::unfinished(&service, asked).await
        })
        .await?;
    router
        .answer(Leaderboard::SUBJECT, async |service, board: Leaderboard| {
            leaderboards::ranking(&mut *service.database.read().await?, board).await
        })
        .await?;
    router
        .answer(Ratings::SUBJECT, async |service, asked: Ratings| {
            changes::ratings(&mut *service.database.read().await?, asked).await
        })
        .await?;
    router
        .answer(SuitableLevel::SUBJECT, async |service, SuitableLevel(player, size)| {
            let mut standings =
                standings::all_of(&mut *service.database.read().await?, player).await?;
            standings.retain(|standing| standing.size == size);
            Ok(level::suitable(&standings))
        })
        .await?;
    router
        .answer(AskProfile::SUBJECT, async |service, asked: AskProfile| {
            page::of(&mut *service.database.read().await?, asked).await
        })
        .await?;
    router
        .answer(Follows::SUBJECT, async |service, asked: Follows| {
            follows::answer(&service.database, asked).await
        })
        .await?;
    router.answer(CheckName::SUBJECT, async |_, CheckName(typed)| Ok(name::check(&typed)?)).await?;
    router
        .answer(Dossier::SUBJECT, async |service, Dossier(player)| {
            dossier::of(&mut *service.database.read().await?, player).await
        })
        .await?;
    router
        .answer(AskTerms::SUBJECT, async |service, AskTerms| {
            let days = service.guest_retention.as_secs() / (24 * 60 * 60);
            Ok(Terms { sign_in: service.google.is_some(), guest_days: (days > 0).then_some(days) })
        })
        .await?;
    router
        .answer(Attempt::SUBJECT, async |service, attempt: Attempt| {
            google(&service)?.begin(&attempt).await.inspect_err(count_failure)
        })
        .await?;
    router
        .answer(FinishSignIn::SUBJECT, async |service, finish: FinishSignIn| {
            let proof = google(&service)?.finish(&finish).await.inspect_err(count_failure)?;
            (account::sign_in(&service, &proof, finish.guest, &finish.name).await)
                .inspect(|_| metrics::counter!("outflank_sign_ins_total").increment(1))
                .inspect_err(count_failure)
        })
        .await?;
    router
        .answer(ChangeAccount::SUBJECT, async |service, ChangeAccount { account, change }| {
            account::change(&service, account, change).await
        })
        .await
}

async fn serve_moderation(router: &Router<'_>) -> anyhow::Result<()> {
    router
        .answer(FileReport::SUBJECT, async |service, report: FileReport| {
            let mut sql = service.database.write_alone().await?;
            reports::file(&mut sql, report).await?;
            Ok(sql.commit().await?)
        })
        .await?;
    router
        .answer(AskQueue::SUBJECT, async |service, AskQueue { after }| {
            reports::queue(&mut *service.database.read().await?, after).await
        })
        .await?;
    router
        .answer(AskLog::SUBJECT, async |service, asked: AskLog| {
            actions::log(&mut *service.database.read().await?, asked).await
        })
        .await?;
    router
        .answer(FindPlayers::SUBJECT, async |service, FindPlayers(text)| {
            players::find(&mut *service.database.read().await?, &text).await
        })
        .await?;
    router
        .answer(AskHistory::SUBJECT, async |service, AskHistory(player)| {
            players::history(&mut *service.database.read().await?, &player).await
        })
        .await?;
    router
        .answer(TakeAction::SUBJECT, async |service, asked: TakeAction| {
            decisions::take(&service, asked).await
        })
        .await
}

async fn serve_push(router: &Router<'_>) -> anyhow::Result<()> {
    router
        .answer(AskTurns::SUBJECT, async |service, AskTurns { player, looking }| {
            let turns = turns::of(&mut *service.database.read().await?, player).await?;
            if let Some(is_looking) = looking.filter(|_| turns.active) {
                let mut sql = service.database.write().await?;
                notifications::note_looking(&mut sql, player, is_looking, Timestamp::now()).await?;
                sql.commit().await?;
            }
            Ok(turns)
        })
        .await?;
    router
        .answer(SlowChallenges::SUBJECT, async |service, SlowChallenges(player)| {
            turns::challenges(&mut *service.database.read().await?, player).await
        })
        .await?;
    router
        .answer(AskPushKey::SUBJECT, async |service, AskPushKey| {
            Ok(Key::load(&mut *service.database.read().await?).await?.public)
        })
        .await?;
    router
        .answer(Subscribe::SUBJECT, async |service, asked: Subscribe| {
            let mut sql = service.database.write().await?;
            subscriptions::add(&mut sql, asked, &service.push_services, Timestamp::now()).await?;
            Ok(sql.commit().await?)
        })
        .await?;
    router
        .answer(Unsubscribe::SUBJECT, async |service, asked: Unsubscribe| {
            let mut sql = service.database.write().await?;
            subscriptions::remove(&mut sql, asked).await?;
            Ok(sql.commit().await?)
        })
        .await
}

async fn serve_devices(router: &Router<'_>) -> anyhow::Result<()> {
    router
        .answer(HandInGame::SUBJECT, async |service, asked: HandInGame| {
            let mut sql = service.database.write().await?;
            let answer = offline::add(&mut sql, asked, Timestamp::now()).await?;
            sql.commit().await?;
            Ok(answer)
        })
        .await?;
    router
        .answer(OfferTransfer::SUBJECT, async |service, asked: OfferTransfer| {
            let mut sql = service.database.write().await?;
            transfers::offer(&mut sql, asked, Timestamp::now()).await?;
            Ok(sql.commit().await?)
        })
        .await?;
    router
        .answer(ClaimTransfer::SUBJECT, async |service, asked: ClaimTransfer| {
            let mut sql = service.database.write().await?;
            let answer = transfers::claim(&mut sql, asked, Timestamp::now()).await?;
            sql.commit().await?;
            Ok(answer)
        })
        .await
}

async fn serve_training(router: &Router<'_>) -> anyhow::Result<()> {
    router
        .answer(AskPuzzle::SUBJECT, async |service, asked: AskPuzzle| {
            puzzles::show(&mut *service.database.read().await?, asked, Timestamp::now()).await
        })
        .await?;
    router
        .answer(AttemptPuzzle::SUBJECT, async |service, attempt: AttemptPuzzle| {
            let mut sql = service.database.write_alone().await?;
            let attempted = attempts::add(&mut sql, attempt, Timestamp::now()).await?;
            sql.commit().await?;
            Ok(attempted)
        })
        .await?;
    router
        .answer(AskMistakes::SUBJECT, async |service, AskMistakes { of, retry }| {
            if let Some(retry) = retry {
                let mut sql = service.database.write().await?;
                mistakes::note(&mut sql, &of, retry, Timestamp::now()).await?;
                sql.commit().await?;
            }
            mistakes::list(&mut *service.database.read().await?, of.id, Timestamp::now()).await
        })
        .await?;
    router
        .answer(AskResults::SUBJECT, async |service, AskResults(position)| {
            Ok(explorer::results(&mut *service.database.read().await?, position).await?)
        })
        .await?;
    router
        .answer(ImportGames::SUBJECT, async |service, ImportGames(games)| {
            let mut sql = service.database.write_alone().await?;
            let new = explorer::import(&mut sql, games).await?;
            sql.commit().await?;
            Ok(new)
        })
        .await
}

async fn serve_tournaments(router: &Router<'_>) -> anyhow::Result<()> {
    router
        .answer(HoldTournament::SUBJECT, async |service, asked| {
            tournaments::changes::hold(&service, asked).await
        })
        .await?;
    router
        .answer(ChangeTournament::SUBJECT, async |service, asked| {
            tournaments::changes::change(&service, asked).await
        })
        .await?;
    router
        .answer(AskTournament::SUBJECT, async |service, asked| views::of(&service, asked).await)
        .await?;
    router
        .answer(AskTournamentGames::SUBJECT, async |service, asked| {
            views::games(&service, asked).await
        })
        .await?;
    router
        .answer(ListTournaments::SUBJECT, async |service, ListTournaments(me)| {
            listing::list(&mut *service.database.read().await?, me).await
        })
        .await
}

fn google(service: &Service) -> Result<&Google, Error> {
    (service.google.as_ref())
        .ok_or_else(|| Error::new(Code::NotFound, message!("error-no-sign-in")))
}

fn count_failure(_: &anyhow::Error) {
    metrics::counter!("outflank_sign_in_failures_total").increment(1);
}

struct Router<'a> {
    service: &'a Arc<Service>,
    tasks: &'a Tasks,
}

impl Router<'_> {
    /// A handler's refusal is passed on. Any other failure is ours, and so `unavailable`.
    async fn answer<R: Request, F>(
        &self,
        subject: &'static str,
        handle: impl Fn(Arc<Service>, R) -> F + Send + 'static,
    ) -> anyhow::Result<()>
    where
        F: Future<Output = anyhow::Result<R::Reply>> + Send + 'static,
    {
        static LOG: Throttle = Throttle::new();
        let service = self.service.clone();
        let answer = move |request| {
            let work = tokio::time::timeout(LONGEST_REQUEST, handle(service.clone(), request));
            let service = service.clone();
            async move {
                work.await.unwrap_or_else(|late| Err(late.into())).map_err(|error| {
                    error.downcast().unwrap_or_else(|error| {
                        if [SavedTable::SUBJECT, History::SUBJECT].contains(&subject) {
                            service.damage_suspected.notify_one();
                        }
                        if LOG.allows() {
                            tracing::warn!(subject, "cannot answer: {error:#}");
                        }
                        error
                            .downcast::<Unreadable>()
                            .map_or_else(|_| Error::unavailable(), Error::from)
                    })
                })
            }
        };
        self.service.bus.serve(subject, MOST_REQUESTS, self.tasks, answer).await
    }
}
