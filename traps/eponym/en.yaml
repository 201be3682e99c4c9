family: eponym
lang: en
