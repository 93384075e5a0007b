# The one rule that DORA's paper evaluates.
version: 1
rules:
  - name: give-contact-details
    when:
      domain: [restaurant, hotel, attraction]
      actions: inform
    add: [inform-address, inform-phone, inform-postcode]
