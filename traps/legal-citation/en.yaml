family: legal-citation
lang: en
