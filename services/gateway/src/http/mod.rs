//! All that is served over HTTP: the pages, the API, and signing in.

pub(crate) mod address;
pub(crate) mod api;
mod compression;
pub(crate) mod contact;
pub(crate) mod cookies;
pub(crate) mod failure;
pub(crate) mod language;
pub(crate) mod listener;
pub(crate) mod pages;
pub(crate) mod sign_in;
pub(crate) mod site;
