//! Reads the flags' values.

use std::ffi::OsStr;
use std::fmt::Display;
use std::marker::PhantomData;
use std::net::{SocketAddr, ToSocketAddrs};
use std::str::FromStr;
use std::time::Duration;

use clap::builder::TypedValueParser;
use clap::error::ErrorKind;
use clap::{Arg, Command};
use outflank_accounts::RecurringArena;

pub(super) fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let mut found: Vec<_> = text.to_socket_addrs().into_iter().flatten().collect();
    found.sort_by_key(SocketAddr::is_ipv6);
    found.first().copied().ok_or("give a host and a port, such as 127.0.0.1:8080")
}

pub(super) fn retention(text: &str) -> Result<Duration, &'static str> {
    let time = humantime::parse_duration(text).ok().filter(|time| time.as_secs() >= 1);
    time.ok_or("give a second or more, such as 30s, 12h or 90days")
}

/// For a value that may hold a password: an error does not repeat it.
pub(super) fn confidential<T>() -> Confidential<T> {
    Confidential(PhantomData)
}

#[derive(Clone)]
pub(super) struct Confidential<T>(PhantomData<T>);

impl<T: FromStr<Err: Display> + Clone + Send + Sync + 'static> TypedValueParser
    for Confidential<T>
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        value.to_string_lossy().parse().map_err(|why| {
            let flag = flag.map(Arg::to_string).unwrap_or_default();
            command
                .clone()
                .error(ErrorKind::ValueValidation, format!("invalid value for '{flag}': {why}"))
        })
    }
}

#[derive(Clone)]
pub(crate) struct Arenas(pub(crate) Vec<RecurringArena>);

pub(super) fn arenas(text: &str) -> Result<Arenas, String> {
    let each = text.split([';', '\n']).filter(|part| !part.trim().is_empty());
    each.map(str::parse).collect::<Result<_, _>>().map(Arenas)
}
