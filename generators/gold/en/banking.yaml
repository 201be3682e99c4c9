set: gold-en
family: banking
about: Accounts, transfers, cards, loans, disputes, fraud alerts and identity checks at banks in six countries.
templates:
  - id: fraud-desk
    genre: chat
    text: |-
      [{{time}}] Fraud desk: Hello {{a.title}} {{a.surname}}. We've held a payment of {{money 180-1900}} to [[an overseas electronics retailer|a gift voucher website|an online casino]]. Was that you?
      [{{time}}] Customer: Definitely not. Which card? The only one I use is {{a.card}} and it's in my pocket
      [{{time}}] Fraud desk: That's the one, so the details have probably been copied. I've blocked it. Should I send the replacement to {{a.address short}}?
      [{{time}}] Customer: Yes please

  - id: share-account
    genre: form
    country: us
    text: |-
      CREDIT UNION MEMBERSHIP APPLICATION
      Primary member: {{a.name suffix}}
      SSN: {{a.ssn}}
      Date of birth: {{a.birthdate}}
      Residence (no P.O. boxes): {{a.address}}
      Joint owner: {{b.name middle-initial}}
      Joint owner's ITIN: {{b.itin}}
      Product: [[Free checking|Money market|Regular share savings]]
      Opening deposit: {{money 25-900 round}}
      Under penalties of perjury, we certify that the taxpayer numbers shown are correct and that neither of us is subject to backup withholding.

  - id: deposit-landed
    genre: chat
    text: |-
      {{a.given}}, a deposit of {{money 60-3200}} reached your account {{a.account}} at {{time}} on {{date day-month}}.

  - id: sepa-credit
    genre: json
    country: ie
    text: |-
      {
        "paymentId": "{{bait.technical-id/uuid}}",
        "executionDate": "{{date +1 iso}}",
        "payer": { "name": "{{a.name upper}}", "iban": "{{a.iban compact}}" },
        "payee": { "name": "{{b.name}}", "iban": "{{b.iban compact}}" },
        "amount": { "value": {{money 40-900 machine}}, "currency": "EUR" },
        "narrative": "[[Maths grinds|Half of the heating oil|Childminding]], {{month}}",
        "payeeCheck": "[[match|close_match]]"
      }

  - id: scam-final-response
    genre: letter
    country: gb
    text: |-
      {{a.title}} {{a.name}}
      {{a.address lines}}

      {{date long}}

      Dear {{a.title}} {{a.surname}},

      Final response to complaint {{digits 4}}, current account {{a.account}}

      You complained that we refused to refund {{money 3000-9000 round =loss}} which you were tricked into sending to a fraudster, and that we were slow and unsympathetic when you reported it. I have now listened to the call recordings, examined our payment logs and spoken to the staff involved. I am upholding your complaint, and this letter explains why.

      What happened

      You had engaged {{bait.surname-company/limited =firm}} to [[replace your roof|convert your loft|rebuild your garden wall]] and had been exchanging emails with the firm for several weeks. On {{date -48 long}} you received what looked like its next invoice, in the same thread and on the same letterhead, with a note saying that its banking arrangements had changed. We now know that the firm's mailbox had been broken into. You set up a new payee that evening and paid the invoice in full.

      Our app warned you that it could not confirm the name on the receiving account. You telephoned us before going ahead and spoke to {{b.name}} in our contact centre, who told you that such messages were common with business accounts. {{b: He/She}} did not ask how you had been given the new details, or suggest that you ring the builder on a number you already trusted. You discovered the deception [[five|six|eight|nine]] days later, when the genuine invoice arrived.

      Why we first declined your claim

      Our claims team concluded that you had ignored a clear warning. That decision was made from the system notes alone, and the notes did not mention your call. Nobody asked for your side of the story. The rejection was then sent to an old email address instead of {{a.email}}, which you had registered with us the previous spring, so you spent a further fortnight chasing an answer that had already been given.

      What I found

      You did what we ask careful customers to do: you noticed something unusual, stopped and sought our advice. The payment was far larger than anything else you had sent in the preceding year, and it was going to a payee created minutes earlier. Taken together, these signs should have prompted us to hold it and question you properly. Had we done so, I think it very likely that you would have contacted the firm and the scam would have come to light.

      I also looked at our attempts to recover the money. We should have alerted the receiving bank as soon as you told us, but the request sat in a queue until the following afternoon. By then the balance had been withdrawn in cash. I cannot say whether a quicker approach would have saved any of it, but you were entitled to expect one.

      You asked whether the other bank should have allowed the account to be opened at all. I am not able to investigate another firm's checks, but you can complain to it directly, and we have passed our evidence to its fraud team and to the police. If anything is recovered later, we will write to let you know. None of this will delay your refund.

      Finally, you told us that your debit card, {{a.card}}, was declined at a supermarket the day after your report. It had been frozen as a precaution, although there was no sign that it was compromised, and we failed to tell you. I am sorry for the embarrassment this caused.

      Putting things right

      We will refund the whole {{=loss}}, with simple interest at 8% a year from the day it left your account. We will also reverse the overdraft charges you incurred in paying {{=firm}} a second time, remove the related entry from your credit file and add {{money 150-450 round}} for the distress and inconvenience. As you asked, everything will be paid into your current account, IBAN {{a.iban}}, within five working days. You do not need to sign anything, and accepting the money does not affect your right to take the matter further.

      {{b.title}} {{b.surname}}'s manager has reviewed the call with {{b: him/her}}, and we have rewritten the guidance that advisers follow when a name check fails. Please be wary of anyone who now offers to trace your money for a fee, as people who have been defrauded once are often approached again.

      If you remain unhappy

      You may refer your complaint to the Financial Ombudsman Service, free of charge, but you must do so within six months of the date of this letter. Its leaflet is enclosed. If you would like to talk anything through first, my direct line is {{c.landline}}.

      Yours sincerely,

      {{c.name}}
      Senior Complaints Investigator

  - id: withholding-rate
    genre: email
    country: nz
    text: |-
      From: {{a.email}}
      Subject: Wrong RWT rate on my term deposit

      Kia ora {{b.given}},

      My interest certificate shows tax taken at 45%, presumably because you never got my IRD number. It's {{a.ird}}. Could you load it against account {{a.account}} and drop me to [[17.5|30|33]]% before the deposit matures on {{date +21 day-month}}? I'd like to roll the principal over for another [[six|nine|twelve]] months.

      Ngā mihi,
      {{a.name}}

  - id: wire-prompt
    genre: prompt
    country: [gb, ie]
    people: { b: { origin: greek } }
    text: |-
      {{instruction}}I owe my [[old flatmate|former neighbour|wedding photographer]] {{b.name}} {{money 120-900 round}} and my banking app keeps rejecting {{b.iban}}. Can you tell me whether that's the right length for an IBAN, and draft a friendly message asking {{b.given}} to double-check it?{{/instruction}}

  - id: overdraft-fees
    genre: markdown
    country: [gb, ie, au, nz]
    text: |-
      ## Overdraft charges from {{date +45 long}}

      | Item | New charge |
      |---|---|
      | Interest on an agreed limit | {{number 14-21}}.9% a year |
      | Returned payment | {{money 5-15 round}} |
      | Paper statement reprint | {{money 2-4 round}} |

      No interest is charged if the balance is back in credit by [[midnight|the close of business]]. We will text you on any day that you go overdrawn, so that you have time to move money across.

  - id: tfsa-transfer
    genre: form
    country: ca
    text: |-
      Tax-Free Savings Account: direct transfer authorization
      Holder: {{a.name reversed}}
      Social insurance number: {{a.sin}}
      Account at relinquishing institution: {{a.account}}
      Daytime telephone: {{a.phone}}
      Transfer: [[All, in cash|All, in kind|{{money 2000-18000 round}} in cash]]
      Successor holder (spouse or common-law partner): {{b.name middle}}
      Do not send the holder a cheque, as that would count as a withdrawal. Signed {{date}}.

  - id: wallet-provisioning
    genre: log
    text: |-
      {{timestamp}} INFO wallet add-card request customer={{a.customer-id}} remote_addr={{a.ip}} sdk={{bait.technical-id/four-part-version}}
      {{timestamp}} DEBUG tokenizer unmasked payload pan={{a.card compact}} embossed="{{a.name upper}}"
      {{timestamp}} WARN risk score={{number 71-98}} reason=[[unfamiliar_device|recent_sim_swap|impossible_travel]] action=step_up
      {{timestamp}} INFO notify one-time passcode sent to {{a.mobile e164}}

  - id: rent-nudge
    genre: chat
    country: ie
    letters: lower
    text: |-
      {{a.given}} I'm after switching banks so don't send the rent to the old one. New IBAN is {{b.iban}}, it's {{money 450-850 round}} from {{month +1}} with the bins. Will you tell {{c.given}} as well, [[sound|thanks a million|cheers]]

  - id: offset-ticket
    genre: ticket
    country: au
    text: |-
      Case {{digits 4}} | Home lending | [[Open|Awaiting back office]]
      {{a.name}} rang because {{a: his/her}} offset account ({{a.account}}) was never linked to the mortgage at settlement, so {{a: he/she}} has been overcharged roughly {{money 300-2400 round}} in interest. We have also been withholding tax on {{a: his/her}} bonus saver, as no TFN was on file. {{a: He/She}} has now quoted it: {{a.tfn}}.
      Next step: {{c.name initial}} to recalculate and phone back by {{date +5}}.

  - id: returned-debits
    genre: csv
    country: gb
    text: |-
      returned_on,account_holder,account_no,amount,originator,reason
      {{date -2 iso}},"{{a.name reversed}}",{{a.account}},{{money 12-240 machine}},{{bait.surname-company/limited}},[[Refer to payer|Instruction cancelled]]
      {{date -1 iso}},"{{b.name reversed}}",{{b.account}},{{money 12-240 machine}},[[Council tax|Gym membership|Water rates]],[[Account closed|Advance notice disputed]]

  - id: underwriting-prompt
    genre: prompt
    country: us
    text: |-
      {{instruction}}Turn these notes into a three-sentence summary for the underwriter, and list any documents we still need.{{/instruction}}

      Auto loan, {{money 9000-34000 round}} over [[48|60|72]] months. Borrower {{a.name}} files taxes under ITIN {{a.itin}}; thin credit file, {{number 2-4}} years as a [[line cook|welder|warehouse lead]] at {{bait.surname-company/incorporated}}. Pay stubs received, no proof of insurance yet. Co-signer is a friend, {{b.name}}, social {{b.ssn}}, score {{number 690-790}}. {{b.surname}} hasn't returned the disclosure.

  - id: personal-loan
    genre: contract
    country: nz
    text: |-
      PERSONAL LOAN AGREEMENT

      1. The Bank agrees to lend {{money 4000-25000 round}} to {{a.name middle}} of {{a.address}} (the Borrower), whose IRD number is {{a.ird}}.
      2. Interest accrues daily at a fixed {{number 9-17}}.95% per annum. An establishment fee of {{money 90-240 round}} is added to the opening balance.
      3. Fortnightly instalments will be collected by direct debit from account {{a.account}}, beginning on {{date +14 long}}.
      4. If illness, injury or redundancy leaves the Borrower unable to keep up, {{a: he/she}} may apply in writing for a hardship variation.
      5. The Borrower may cancel within five working days of receiving this disclosure by returning the advance.

  - id: retained-cards
    genre: table
    country: au
    text: |-
      Cards captured by ATM, {{town}} branch, {{date}}

      Name on card | Number | Cause | Outcome
      {{a.name initial upper}} | {{a.card}} | [[Wrong PIN three times|Left in slot]] | Collected, driver licence sighted
      {{b.name upper}} | {{b.card}} | [[Expired|Reported stolen]] | Shredded

      Checked under dual control by {{c.name}}.

  - id: branch-intervention
    genre: prose
    country: ca
    people: { a: { age: 74-90 } }
    text: |-
      At about {{time round}}, {{a.title}} {{a.surname}} asked to take {{money 4000-9500 round}} in cash out of {{a: his/her}} chequing account, saying that a grandson needed [[bail|a lawyer|his car released from impound]] and that nobody else must know. The teller, {{t.name}}, recognized the script and invited {{a: him/her}} to sit down and phone the family first. The grandson was safe at work. At the client's request, {{a: his/her}} neighbour {{b.name}} ({{b.phone}}) is now the trusted contact. {{t.given}}'s quick thinking deserves a mention at the regional meeting.

  - id: chargeback-evidence
    genre: email
    text: |-
      From: {{c.email}}
      To: {{a.email}}
      Subject: Your disputed purchase of {{money 45-680}}

      Hi {{a.given}},

      The merchant has challenged your claim. It says that order {{bait.check-digit/order-number}}, charged to {{a.card}}, was [[left at your front door|signed for at reception|picked up from a locker]]. If you still haven't seen the goods, reply by {{date +10}} with any messages you sent the seller. Otherwise we'll have to take back the temporary credit.

      {{c.name}}
      Card Disputes

  - id: payee-added
    genre: prose
    country: [gb, ie]
    text: |-
      New payee saved at {{time}}: {{a.name}}, {{a.iban}}. Not you? Freeze [[transfers|payments]] in the app.

  - id: dormant-savings
    split: holdout
    genre: letter
    country: [gb, ie]
    people: { a: { age: 48-80 } }
    text: |-
      To the Manager, {{town}} branch

      While clearing out [[the attic|a bureau|some old box files]] I came across a passbook of mine, numbered {{a.account}}, whose last entry shows {{money 140-3800}}. I gather it will have been marked dormant by now. Kindly revive it, add whatever interest has built up, then close it and remit the proceeds to my {{b: son/daughter}}'s account, {{b.iban}}. In case it helps you trace me, I was born on {{a.birthdate long}}.

      Yours faithfully,
      {{a.name middle-initial}}

  - id: travel-notice
    split: holdout
    genre: ticket
    text: |-
      Travel notice lodged by secure message
      {{a.name}} will be [[hiking in Peru|teaching in Vietnam|touring Portugal]] between {{date +6}} and {{date +34}} and wants card {{a.card}} left unblocked throughout. Daily cash ceiling lifted to {{money 400-1200 round}}. Roaming will be off, so queries about odd spending should be emailed to {{a.email}} rather than texted.

  - id: club-mandate
    split: holdout
    genre: prose
    country: [gb, ie, au, nz]
    text: |-
      The [[rowing|chess|gardening]] club's committee resolved on {{date -7 long}} that {{a.name}} should replace {{b.name}} as a signatory at the bank, and that any outlay above {{money 200-1000 round}} should need two approvals. {{b.given}} is still owed {{money 20-160}} for [[trophies|hall hire|printing]], to be reimbursed to {{b: his/her}} own account, no. {{b.account}}, before the handover.
