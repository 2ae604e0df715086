//! How players reach the site's operator.

use std::str::FromStr;

use url::Url;

/// An email address, or a page.
#[derive(Clone, Debug)]
pub struct Contact(Url);

impl FromStr for Contact {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let is_fit = |url: &Url| match url.scheme() {
            "mailto" => url.path().contains('@'),
            scheme => matches!(scheme, "http" | "https"),
        };
        (Url::parse(text).or_else(|_| Url::parse(&format!("mailto:{text}"))).ok())
            // So that it is safe in HTML as it stands.
            .filter(|url| is_fit(url) && !url.as_str().contains([' ', '"', '<', '>']))
            .map(Self)
            .ok_or("give an email address, or a page's address such as https://example.org/contact")
    }
}

impl Contact {
    pub(crate) fn link(&self) -> String {
        let address = self.0.as_str().replace('&', "&amp;");
        format!(r#"<a href="{address}">{}</a>"#, address.trim_start_matches("mailto:"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contact_is_an_email_address_or_a_page_and_never_markup() {
        let link = |text: &str| text.parse().map(|contact| Contact::link(&contact));
        assert_eq!(link(" a@b.org").unwrap(), r#"<a href="mailto:a@b.org">a@b.org</a>"#);
        assert!(link("https://b.org/?a&b").unwrap().contains(r#"href="https://b.org/?a&amp;b""#));
        for wrong in ["nobody", "javascript:alert(1)", "Ann <a@b.org>", "a@b.org\" onclick=\""] {
            assert!(link(wrong).is_err(), "{wrong}");
        }
    }
}
