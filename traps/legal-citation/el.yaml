family: legal-citation
lang: el
