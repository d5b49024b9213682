title: Our heists
description: One-shots that are ready to print and play.

# Where the site will be. With it come a feed, a sitemap, link previews and QR codes.
# base_url: https://example.org/heists/

# everyone: each heist has a GM's page behind a spoiler link.
# players: nothing of the GM's is published.
# A heist's file can overrule this with its own audience, or with reveal: 2030-03-14.
audience: everyone

# For the PDFs: letter or a4.
paper: letter

# The feed's date for heists that have none of their own.
date: TODAY
