# The rules that DORA serves with, and is scored with.
version: 1
rules:
  - name: answer-what-was-asked
    when: {requests: any}
    add: inform-requested

  - name: stick-to-the-question
    when: {requests: any}
    remove: inform-unrequested

  - name: few-need-no-narrowing
    when:
      domain: [restaurant, hotel, attraction]
      matches: {max: 3}
    remove: [request, select]

  - name: name-a-venue
    when:
      searching: true
      matches: {min: 1}
      not_actions: [request, select]
    add: [inform-name, inform-wanted]

  - name: say-which-venue
    when:
      domain: [restaurant, hotel, attraction, train, hospital, police]
      actions: [inform, unknown, offerbook]
      not_actions: [inform-choice]
    add: inform-name

  - name: describe-the-venue
    when:
      domain: [restaurant, hotel, attraction]
      searching: true
      requests: none
      actions: [inform-name, recommend-name]
      not_actions: [inform-food, inform-type, inform-area, inform-pricerange, inform-choice]
    add: [inform-food, inform-type, inform-area]

  - name: give-the-phone-instead
    when: {actions: unknown, requests: none, searching: false}
    add: inform-phone

  - name: give-the-train-times
    when: {domain: train, searching: true, actions: [inform-name, recommend-name]}
    add: [inform-leave, inform-arrive]

  - name: say-how-to-find-the-taxi
    when: {domain: taxi, actions: book}
    add: [inform-car, inform-phone]

  - name: say-where-to-get-help
    when: {domain: [hospital, police], searching: true, requests: none}
    add: [inform-address, inform-phone]

  - name: offer-to-book
    when: {searching: true, actions: [inform-name, recommend-name]}
    add: offerbook

  - name: offer-more-help
    when: {actions: book}
    add: reqmore
