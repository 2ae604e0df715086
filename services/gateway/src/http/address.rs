//! Where a request comes from, as far as that can be believed.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::sync::Once;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use ipnet::IpNet;

/// What limits are counted by: an IPv4 address, or the /64 in which an IPv6 user picks addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

impl<S: Sync> FromRequestParts<S> for Address {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(*parts.extensions.get().expect("the listener gives each request its address"))
    }
}

/// An address or a range of them, whose `X-Forwarded-For` is believed.
#[derive(Clone, Debug)]
pub struct TrustedProxy(IpNet);

impl FromStr for TrustedProxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (text.trim().parse().ok().or_else(|| Some(text.trim().parse::<IpAddr>().ok()?.into())))
            .map(Self)
            .ok_or("give an address or a range, such as 10.0.0.0/8")
    }
}

pub(crate) struct Proxies(pub(crate) Vec<TrustedProxy>);

impl Proxies {
    pub(crate) fn include(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|proxy| proxy.0.contains(&ip.to_canonical()))
    }

    /// Each proxy appends whom it heard from, so the list is read from its end, for as long as the
    /// one who wrote the entry is trusted. What a client wrote itself is never reached.
    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Address {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut entries = lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b','));
        let mut client = peer;
        if peer.is_loopback() && !self.include(peer) && headers.contains_key("x-forwarded-for") {
            static ONCE: Once = Once::new();
            ONCE.call_once(|| tracing::warn!("a proxy on this machine is not in --trusted-proxies, so all its players share one address's limits"));
        }
        while self.include(client)
            && let Some(earlier) = entries.next().and_then(parse)
        {
            client = earlier;
        }
        client.into()
    }
}

/// Some proxies add the port.
fn parse(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?.trim();
    text.parse().ok().or_else(|| Some(text.parse::<SocketAddr>().ok()?.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_trusted_proxies_wrote_is_believed() {
        let proxies = Proxies(["10.0.0.0/8", "::1"].map(|text| text.parse().unwrap()).into());
        for (peer, lines, expected) in [
            ("192.0.2.1", &["192.0.2.9"][..], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["192.0.2.9"], "192.0.2.9"),
            ("::ffff:10.0.0.1", &["192.0.2.9:4711"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.66, 192.0.2.9, 10.0.0.2"], "192.0.2.9"),
            ("10.0.0.1", &["10.6.6.6, é", "192.0.2.9"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.66, unknown"], "10.0.0.1"),
            ("::1", &["[2001:db8:1:2:3::4]:80"], "2001:db8:1:2::"),
        ] {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", line.as_bytes().try_into().unwrap());
            }
            let client = proxies.client(peer.parse().unwrap(), &headers);
            assert_eq!(client, Address(expected.parse().unwrap()), "{peer} {lines:?}");
        }
    }
}
