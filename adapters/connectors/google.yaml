# Google Cloud's Sensitive Data Protection. It has met only a mock of the documented shape.
name: google-dlp
url: ${GOOGLE_DLP_ENDPOINT:-https://dlp.googleapis.com}/v2/projects/${GOOGLE_CLOUD_PROJECT}/content:inspect
headers:
  Authorization: Bearer ${GOOGLE_ACCESS_TOKEN}
  x-goog-user-project: ${GOOGLE_CLOUD_PROJECT}
request:
  item: { value: "{{text}}" }
  inspectConfig:
    minLikelihood: POSSIBLE
    infoTypes:
      - name: PERSON_NAME
      - name: STREET_ADDRESS
      - name: EMAIL_ADDRESS
      - name: PHONE_NUMBER
      - name: DATE_OF_BIRTH
      - name: IBAN_CODE
      - name: CREDIT_CARD_NUMBER
      - name: IP_ADDRESS
      - name: PASSPORT
      - name: US_SOCIAL_SECURITY_NUMBER
      - name: US_INDIVIDUAL_TAXPAYER_IDENTIFICATION_NUMBER
      - name: UK_NATIONAL_INSURANCE_NUMBER
      - name: UK_NATIONAL_HEALTH_SERVICE_NUMBER
      - name: IRELAND_PPSN
      - name: CANADA_SOCIAL_INSURANCE_NUMBER
      - name: AUSTRALIA_TAX_FILE_NUMBER
      - name: AUSTRALIA_MEDICARE_NUMBER
answer:
  failsIf: [result.findingsTruncated]
  # Google leaves out an empty list, and a start of 0.
  spans: result.findings?
  start: location.codepointRange.start?
  end: location.codepointRange.end
  type: infoType.name
  score: likelihood
  scores: { VERY_UNLIKELY: 0.1, UNLIKELY: 0.3, POSSIBLE: 0.5, LIKELY: 0.7, VERY_LIKELY: 0.9 }
