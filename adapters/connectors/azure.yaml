# PII detection in Azure AI Language. It has met only a mock of the documented shape.
name: azure-language
version: 2023-04-01
url: ${AZURE_LANGUAGE_ENDPOINT}/language/:analyze-text?api-version=2023-04-01
headers:
  Ocp-Apim-Subscription-Key: ${AZURE_LANGUAGE_KEY}
languages: { el-Latn: el, und: en }
request:
  kind: PiiEntityRecognition
  analysisInput:
    documents:
      - { id: "{{id}}", language: "{{lang}}", text: "{{text}}" }
  # Azure's default unit is the grapheme, which drifts on CRLF and on decomposed accents.
  parameters: { stringIndexType: UnicodeCodePoint, loggingOptOut: true }
answer:
  failsIf: [results.errors]
  spans: results.documents.0.entities
  start: offset
  length: length
  type: category
  text: text
  score: confidenceScore
