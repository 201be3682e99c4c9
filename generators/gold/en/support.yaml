set: gold-en
family: support
about: Shops, couriers, telecoms, airlines, help desks, subscriptions, account recovery, server logs and CRM exports in six countries.
templates:
  - id: broadband-dropouts
    genre: ticket
    country: au
    text: |-
      Fault {{digits 5}}: NBN service drops out [[every evening|whenever it rains|several times an hour]]
      Account holder: {{a.name reversed}}
      Customer no. {{a.customer-id}}
      Premises: {{a.address}}
      Modem is on firmware version {{bait.technical-id/four-part-version}} and last held {{a.ip v4}}. Line test shows {{number 14-60}} resyncs since yesterday arvo, so probably corroded copper in the pit. Technician to ring {{a.given}} before heading out, as there's a dog in the yard.

  - id: left-with-neighbour
    genre: chat
    country: gb
    text: |-
      Hi {{a.given}}, you were out at {{time}}, so we left your parcel with {{b.title}} {{b.surname}} at {{b.address street}}.

  - id: sign-in-burst
    genre: log
    text: |-
      {{timestamp}} WARN gateway throttled client={{x.ip}} path=/login failures={{number 40-900}} window=60s
      {{timestamp}} WARN risk correct password from throttled client, step-up required user={{a.email}}
      {{timestamp}} INFO notify challenge sent to {{a.mobile e164}} trace={{bait.technical-id/uuid}}
      {{timestamp}} INFO risk owner answered "not me" from {{a.ip}}, sessions revoked

  - id: cancel-meal-kit-prompt
    genre: prompt
    country: us
    text: |-
      {{instruction}}I've tried {{number 3-6}} times to cancel a [[meal kit|razor|dog treat]] subscription and the site just loops me back to a coupon. Write a short, firm message revoking authorization to charge {{a.card}} and demanding last month's {{money 25-140}} back. The login is {{a.email}}. Sign it {{a.name suffix}} and mention that my next stop is the state attorney general.{{/instruction}}

  - id: churn-export
    genre: csv
    country: ca
    text: |-
      contact_id,full_name,email,mrr,cancelled_on,exit_survey
      {{a.customer-id}},"{{a.name reversed}}",{{a.email}},{{money 15-120 machine}},{{date -9 iso}},"[[Cheaper elsewhere|Needed invoices in French|Never got past setup]]"
      {{b.customer-id}},"{{b.name reversed}}",{{b.email}},{{money 15-120 machine}},{{date -2 iso}},"[[Can't pay by cheque|Closed the business|Only needed it at the cottage]]"

  - id: kettle-recall
    genre: markdown
    country: [gb, ie]
    text: |-
      ## Safety recall: cordless [[glass|steel|travel]] kettle

      {{bait.surname-company/limited}} is recalling kettles sold between {{date -200 long}} and {{date -20 long}} because the handle can work loose while pouring.

      - **Barcode on the box:** {{bait.check-digit/product-barcode}}
      - **Production batch:** {{bait.check-digit/batch-number}}

      Unplug it, let it cool and bring it to any of our shops for a refund of {{money 19-55}}. You won't need the receipt.

  - id: takeover-review
    genre: markdown
    country: us
    people: { a: { age: 35-64 } }
    text: |-
      # Incident review: storefront taken over through the help desk

      Prepared by {{r.name}}, Trust and Safety, {{date long}}

      ## Summary

      On {{date -14 long}}, an impostor persuaded our chat team to remove two-step verification from the seller account of {{a.name middle-initial}} (customer ID {{a.customer-id}}), who runs a small [[pottery|candle|leather goods|letterpress]] shop on our marketplace. The impostor controlled the storefront for about a day, posted fake listings and tried to redirect a payout of {{money 1800-7400}}. No money left the platform, but that was luck rather than design. This review is blameless: the agent followed the script we gave them, and the script was wrong.

      ## What happened

      The chat opened at {{time}} from {{x.ip v4}}, an address never before seen on the account. The visitor claimed to have [[dropped a phone in a lake|left a phone in a taxi|had a phone stolen at a craft fair]] and said that dozens of orders were waiting to ship. Asked to prove ownership, the visitor supplied the shop's ZIP code, the date of a recent sale and the name of the best-selling item. All three can be read off a packing slip or the public shop page. We later found that the same person had placed a small order the week before, apparently just to obtain the slip.

      Two earlier attempts that day had been turned down. Because each visitor gets a fresh conversation, the third agent saw neither refusal. With a queue of {{number 25-70}} people waiting and every required answer in hand, the agent cleared the authenticator and sent a recovery link to a mailbox of the visitor's choosing. Our warning about the change went to that new mailbox only, so the real owner heard nothing.

      Overnight the intruder added {{number 12-40}} listings for heavily discounted game consoles, switched on vacation replies to keep regular buyers quiet, and replaced the bank details. The payout was held only because it happened to fall within a routine random audit.

      ## How we found out

      {{a.title}} {{a.surname}} discovered the lockout the next morning while trying to print shipping labels. {{a: He/She}} wrote to us from {{a.email}}, but that address no longer matched any seller, and the autoresponder suggested opening a new shop. {{a: He/She}} then spent almost an hour on hold before reaching {{s.name}} in the escalations group, who noticed that a craft store had abruptly begun selling electronics and froze it on the spot.

      Ownership was confirmed by calling back the number that had been on file since registration, {{a.phone}}, and by a video check of a government photo ID. Access was restored that afternoon. Every session and connected app was revoked, and the catalog was rolled back to a snapshot taken before the takeover.

      ## Impact

      In all, {{number 10-24}} shoppers paid for consoles that did not exist. Each has been refunded and told why. The intruder opened the order history page, which shows buyers' names and shipping addresses, although the logs record no bulk export. Counsel is assessing whether state notification laws apply. The shop also picked up several late-shipment penalties and two angry reviews, which pushed it down in search results; we have removed these and waived its fees for the quarter.

      ## What we are changing

      1. Order details will no longer count as proof of identity. Agents will use a callback or a document check, with no exceptions for urgency.
      2. Removing a second factor will require a supervisor's approval and a waiting period of three days, during which the owner can cancel with one click.
      3. Security notices will go to both the old and the new contact details.
      4. The help desk tool will display a banner whenever a recovery request for the same shop has been declined in the past month.
      5. Payouts will pause automatically after any change of bank that follows a reset.
      6. Recovery chats will be excluded from handle-time targets, so that nobody is penalized for slowing down.
      7. Mail from an address that was recently removed from an account will be routed to a person instead of the autoresponder.
      8. New hires will rehearse this exact scenario during onboarding, with a trainer playing the frantic seller.

      ## Open questions

      We still have no good path for sellers who really have lost both their phone and their mailbox, and the new delay will hurt them most. We also do not know whether this was the impostor's first success. A search of the past year's transcripts for similar wording is under way and should finish by {{date +10 long}}.

      {{s.given}} will check in with the seller weekly until sales recover. Send corrections to this write-up to {{r.email}}.

  - id: passport-renewed
    genre: email
    country: nz
    text: |-
      From: {{a.name}} <{{a.email}}>
      Subject: New passport before our flight to [[Rarotonga|Nadi|Apia|Singapore]]

      Kia ora,

      We fly out on {{date +16 day-month}}. I've renewed my passport since booking, and your app won't let me overwrite the old one. The replacement is {{a.passport}}, issued to {{a.name middle upper}}, born {{a.birthdate long}}. Could you update it at your end, and check that the [[surfboard|bike box|golf bag]] is still on there as oversize luggage?

      Ngā mihi
      {{a.given}}

  - id: charged-twice
    genre: chat
    country: ie
    letters: lower
    text: |-
      Hiya, the site froze when I was buying [[gig|match|panto]] tickets so I hit pay again, and now there's two lots of {{money 45-190}} gone off {{a.card}} and no sign of a ticket. Name is {{a.name}}, they should have come to {{a.email}}. Could ye sort it before {{weekday +2}}? Thanks a million

  - id: order-screening
    genre: json
    country: [us, ca]
    text: |-
      {
        "order_number": "{{bait.check-digit/order-number}}",
        "placed_at_ms": {{bait.technical-id/epoch-milliseconds}},
        "shopper": { "ref": "{{a.customer-id}}", "email": "{{a.email plus}}", "browser_ip": "{{a.ip}}" },
        "tender": { "name_on_card": "{{a.name upper}}", "number": "{{a.card compact}}" },
        "signals": ["[[overnight_shipping|gift_cards_only]]", "[[new_device|billing_mismatch]]"],
        "decision": "manual_review"
      }

  - id: deadlock-letter
    genre: letter
    country: gb
    text: |-
      {{a.title}} {{a.name initial}}
      {{a.address lines}}

      {{date long}}

      Dear {{a.title}} {{a.surname}},

      Customer reference {{a.customer-id}}: our final position

      You complained that we charged an early exit fee of {{money 90-340}} although [[we could not provide a service at your new flat|your speed never reached the guaranteed minimum]]. Having listened to the calls, I accept that our adviser misled you, and I have cancelled the fee and recalled it from the collection agency. I cannot agree to further compensation for your time. As we have reached deadlock, you may take the matter to the ombudsman, free of charge, within twelve months. Please enclose this letter and copies of the disputed bills if you do.

      Yours sincerely,
      {{b.name}}
      Executive Complaints

  - id: vpn-certificate
    genre: chat
    country: au
    people: { a: { origin: greek } }
    text: |-
      [{{time}}] {{a.name}}: Working from home today and the VPN keeps booting me off. [[Payroll closes|The tender is due|My webinar starts]] in an hour!
      [{{time}}] Service desk: No worries. What does the connection tab show as your public address?
      [{{time}}] {{a.name}}: {{a.ip}}
      [{{time}}] Service desk: Found you. Your laptop's certificate lapsed overnight. {{b.given}} is pushing a fresh one now, so reboot and give it another go.

  - id: warranty-return
    genre: form
    country: ca
    text: |-
      RETURN MERCHANDISE AUTHORIZATION {{digits 5}}
      Last name: {{a.surname upper}}
      First name: {{a.given upper}}
      Ship replacement to: {{a.address}}
      Daytime phone: {{a.phone}}
      Item: [[cordless snow blower|countertop humidifier|heated vest]], bought {{date -140 iso}}
      Defect: [[quits after two minutes|smells of burnt plastic|will not switch on]]
      Tape this sheet inside the carton and drop it at any postal outlet. Our repair centre does not accept collect shipments.

  - id: access-log-prompt
    genre: prompt
    text: |-
      {{a.ip v4}} - {{a.email}} [{{timestamp}}] "POST /attachments HTTP/1.1" 413 {{number 160-600}}
      {{b.ip v6}} - {{b.email}} [{{timestamp}}] "POST /attachments HTTP/2.0" 201 {{number 700-2400}}

      {{instruction}}These two customers uploaded the same [[video|slide deck|scanned manual]] and only the second got through. Work out the likeliest cause from the lines above, then give me a reply for {{a.given}} with no jargon in it.{{/instruction}}

  - id: handset-plan
    genre: contract
    country: ie
    text: |-
      BILL PAY AGREEMENT
      1. {{bait.surname-company/limited}} ("we") will provide mobile service on {{a.mobile}} to {{a.name middle}} ("you") for a minimum term of [[12|18|24]] months.
      2. The monthly charge of {{money 25-75}} is collected by direct debit from {{a.iban}}. Bills are issued electronically to {{a.email}}.
      3. Roaming within the EU is subject to a fair use allowance of {{number 18-45}} GB.
      4. Should we raise the price, you may leave without penalty on thirty days' notice, but any balance owing on the handset then falls due.

  - id: callback-board
    genre: table
    country: nz
    text: |-
      Courier depot callbacks, {{date numeric}}

      | Who | Customer code | Ring on | Trouble |
      |---|---|---|---|
      | {{a.name}} | {{a.customer-id}} | {{a.phone}} | [[Rural delivery fee charged twice|Chilly bin arrived cracked]] |
      | {{b.name initial}} | {{b.customer-id}} | {{b.phone}} | [[Wants gumboots redirected to the bach|Carton left out in the rain]] |

      Anything still open at knock-off goes to {{c.given}}.

  - id: allowlist-note
    genre: chat
    text: |-
      Can someone unblock {{a.ip}}? It's {{a.given}}'s home connection, not a scraper. Ticket {{digits 4}}.

  - id: late-fathers-photos
    genre: prose
    people: { a: { age: 35-55 }, d: { gender: m, age: 76-90, family: a } }
    text: |-
      {{a.name}} got in touch about {{a: his/her}} late father's cloud storage, which holds {{number 3000-18000 grouped}} family photographs and is due to be wiped on {{date +21 long}}. The subscriber was {{d.name}}, born {{d.birthdate}}, who signed in as {{d.email}}. I explained that we cannot hand over a password but can release an archive to the executor once we have seen the death certificate. Deletion is suspended meanwhile. Please be gentle, and do not send {{a.given}} the satisfaction survey. One more thing for whoever picks this up: the plan renewed after the funeral, so {{money 20-120}} is owed to the estate, and the automatic "on this day" reminders are still going out to everyone on the shared album.

  - id: consent-receipt
    genre: email
    country: [gb, ie, au, nz]
    text: |-
      To: {{a.email}}
      Subject: Here's when you signed up

      Hello {{a.given}},

      You asked why our [[gardening|knitting|cycling]] newsletter keeps arriving. A box was ticked on a prize draw entry on {{date -160 long}} at {{time}}, from IP address {{a.ip}}, and the confirmation link was clicked shortly afterwards. In any case, you're off the list now, though one issue already in the queue may slip through.

      {{b.name}}
      Reader Care

  - id: hotel-wifi
    split: holdout
    genre: ticket
    text: |-
      Guest internet, raised by the front desk on {{date}}
      {{a.title}} {{a.surname}} paid {{money 8-24}} for the faster tier, yet {{a: his/her}} [[tablet|laptop|e-reader]] bounces back to the welcome screen. The portal lists the device under {{a.ip v4}} with zero minutes remaining. I added time manually, to no effect. {{a: He/She}} is at a conference until late and would like a text sent to {{a.mobile}} once the vendor has had a look.

  - id: mail-order-slip
    split: holdout
    genre: form
    country: gb
    text: |-
      SEED CATALOGUE: ORDER TAKEN BY TELEPHONE
      Caller: {{a.name}}
      Deliver to: {{a.address}}
      Wanted: {{number 2-9}} packets of [[runner beans|sweet peas|heritage beetroot]], one [[dibber|ball of twine|roll of fleece]]
      Debit {{money 14-48}} from card {{a.card}}
      If a variety has sold out, try {{a.landline}} rather than substituting.
      Shred after keying in.

  - id: scooter-still-running
    split: holdout
    genre: chat
    text: |-
      I docked the rental [[scooter|bike]] at {{time}} but the meter's still ticking, {{money 18-70}} so far! Please end the ride. {{a.name}}, {{a.mobile}}
