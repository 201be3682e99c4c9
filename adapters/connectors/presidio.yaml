# Presidio's analyzer service. Its stock setup knows English alone, so every document is sent as English.
name: presidio-analyzer
url: ${PRESIDIO_URL:-http://127.0.0.1:5002}/analyze
request:
  text: "{{text}}"
  language: ${PRESIDIO_LANGUAGE:-en}
answer:
  spans: .
  start: start
  end: end
  type: entity_type
  score: score
