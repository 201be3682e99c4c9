family: eponym
lang: el
