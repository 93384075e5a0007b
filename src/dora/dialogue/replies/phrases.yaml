# The phrase book. An assistant file's `phrases` overrides any of these by name: docs/phrases.md.
#
#   {word}      a placeholder. Every phrase also has {noun}, {plural}, {business} and {contact}
#   [a|b]       the first part whose placeholders all have values, or nothing
#   a list      variants: the first is said, and the others when a reply repeats
#   scope.name  the phrase for a built-in domain, for a way of booking, on a business's `own` site,
#               for a `declared` domain, or in the `us`
#   name_then, name_after_<act>   the phrase when more follows it, or when it follows that act
version: 1
phrases:
  # Courtesies
  greeting:
    - "Hello! [I can help with {services}. ]What are you looking for?"
    - Hello again! What can I do for you?
    - Hi! Tell me what you need.
  own.greeting:
    - Hello! How can I help?
    - Hello again! What can I do for you?
    - Hi! What do you need?
  greeting_then: Hello!
  help:
    - "I can help with [{services}|nothing yet]. What do you need?"
    - "What I know about is [{services}|nothing yet]. What would you like?"
    - "Try asking me about [{services}|something later on]."
  own.help:
    - "I can [help with {services} and ]answer your questions. What would you like?"
    - "Ask me [about {services}, or ]anything about us. What do you need?"
    - "I'm here for [{services} and ]questions about us. What can I do for you?"
  help_more: ["What else do you need?", "What would you like next?"]
  help_then: "I can help with [{services}|your questions]."
  service: "{plural}"
  hospital.service: the hospital
  police.service: the police
  own_service: bookings
  restaurant.own_service: table bookings
  hotel.own_service: room bookings
  appointment.own_service: "{plural}"
  welcome: ["You're welcome.", "My pleasure.", "Glad I could help."]
  anything_else:
    - Is there anything else I can help you with?
    - Can I help you with anything else?
    - What else can I do for you?
  own.anything_else:
    - Anything else I can do for you?
    - Can I help with anything else?
    - What else can I do?
  bye: ["Have a great day!", "Goodbye!", "Bye for now!"]
  restart:
    - Okay, let's start again. What can I do for you?
    - No problem, we'll start afresh. What would you like?
    - Okay, a clean slate. What do you need?
  restart_then: Okay, let's start again.
  again: ["Let me ask again.", "Sorry, I still need a little more.", "Let me ask once more."]

  # What we cannot do, and whom to ask
  offtopic:
    - I'm afraid I can't help with that.
    - Sorry, that's not something I know about.
    - That's beyond me, I'm afraid.
  not_understood:
    - Sorry, I didn't understand that.
    - I'm sorry, I'm not sure what you mean.
    - Sorry, I still don't follow.
  rephrase:
    - Could you put it another way?
    - Could you say it differently?
    - What would you like to do?
  unavailable: I'm sorry, I can't help with {services}.
  unknown:
    - I'm sorry, I don't know that.
    - I'm afraid I don't know that either.
    - Sorry, I don't have that information.
  unknown_field:
    - "I'm sorry, I don't have the {fields}[ for {name}]."
    - "I'm afraid I don't know the {fields}[ for {name}]."
  unknown_flag: "I'm sorry, I don't have anything on {fields}[ for {name}]."
  unknown_length: "[One booking is for {value} minutes|Each booking has a set length], and I can add another straight after it."
  unknown_wish: I can't search by ["{value}"|that].
  own.unknown_wish: I can't promise ["{value}"|that].
  unknown_wish_service: I can't find ["{value}"|that] in what we list.
  unknown_wish_booking: I can't promise ["{value}"|that].
  unknown_rank: I'm afraid I have nothing to judge ["{value}"|that] by.
  unknown_several: I can only book one at a time.
  unknown_value: I didn't catch what you meant[ by "{value}"].
  contact: "For help with that, please contact {value}."
  contact_phone: "For help with that, please call {value}."
  own.contact_phone: "For help with that, please call us on {value}."
  contact_phone_after_noted: You can also call {value}.
  contact_after_handoff: You can also contact {value}.
  contact_phone_after_handoff: You can also call {value}.
  handoff:
    - I've passed this on to our team, though they can't reply in this chat.
    - Your request is with our team, but they can't answer here.
    - I've left this for our team to read. They can't join this chat.
  answer: 'From the FAQ[, "{question}"][: {answer}].'
  own.answer: 'From our FAQ[, "{question}"][: {answer}].'

  # What a reply calls a slot that is no field, or a field that has no `noun` of its own
  field_people: number of people
  field_stay: number of nights
  field_rooms: number of rooms
  field_day: date
  field_until: check-out day
  field_leave: departure time
  field_arrive: arrival time
  field_departure: starting point
  field_choice: number of matches
  field_hours: opening hours
  field_openhours: opening hours
  field_open: opening hours
  field_closed: closing days
  field_phone: phone number
  field_email: email address
  field_postcode: postcode
  us.field_postcode: zip code
  field_pricerange: price range
  field_customer_name: name
  field_customer_phone: phone number
  field_customer_email: email address

  # Searching. {kind} is the phrase `kind`, whose {others} are the wishes below it
  matches: ["There are {choice} {kind}.", "I have {choice} {kind}.", "I found {choice} {kind}."]
  matches_1: There is {choice} {kind}.
  own.matches: We have {choice} {kind}.
  no_match:
    - I'm sorry, there are no {kind}.
    - I'm afraid I still can't find any {kind}.
    - Sorry, I don't have any {kind}.
  own.no_match: I'm sorry, we don't have any {kind}.
  no_other: ["I'm sorry, there are no other {kind}.", "I'm afraid I have no other {kind}."]
  own.no_other: I'm sorry, we have no other {kind}.
  not_us: I'm sorry, we're not a {kind}.
  no_name: I'm sorry, I can't find a place called {name}.
  declared.no_name: I'm sorry, I can't find {name}.
  own.no_name: I'm sorry, we don't have {name} here.
  kind: "[{pricerange} ][{stars} star ][{food} ]{head}[ in the {area}][ with a {department} department]\
    [ from {departure}][ to {destination}][ on {day}]\
    [ leaving after {leave} and arriving by {arrive}| leaving after {leave}| arriving by {arrive}][ {others}]"
  wish: with {value} as the {field}
  wish_name: called {value}
  declared.wish_name: for {value}
  wish_open: open {value}
  wish_measure: with a {field} [{bound}|of] {value}
  wish_free: that are {value}
  wish_has: with {things}
  wish_is_yes: listed as {field}
  wish_is_no: listed as not {field}
  wish_allows_yes: with {field} allowed
  wish_allows_no: with no {field} allowed
  wish_other_yes: with {field}
  wish_other_no: without {field}
  bound_at_least: of at least
  bound_at_most: of at most
  bound_time_under: before
  bound_time_over: after
  bound_time_at_least: no earlier than
  bound_time_at_most: no later than

  # One venue. {name} has a value only until the reply has said it
  found: I found {name}.
  own.found: We offer {name}.
  recommend: ["I recommend {name}.", "I'd suggest {name}.", "You might like {name}."]
  this_is_us: You've reached {name}.
  is_a: "[{name}|It] is a {kind}."
  own.is_a: We're a {kind}.
  # Each fact_ phrase that has its values is said, in this order. Other fields are details.
  fact_journey: "[{name}|It] leaves[ {departure}][ on {day}] at {leave} and arrives[ in {destination}] at {arrive}."
  fact_leaves: "[{name}|It] leaves[ {departure}][ on {day}][ at {leave}]."
  fact_arrives: "[{name}|It] arrives[ in {destination}][ at {arrive}]."
  fact_food: "[{name}|It] serves {food} food."
  own.fact_food: We serve {food} food.
  fact_pricerange: "[{name}|It] is in the {pricerange} price range."
  own.fact_pricerange: We're in the {pricerange} price range.
  fact_stars: "[{name}|It] has {stars} stars."
  own.fact_stars: We have {stars} stars.
  fact_area: "[{name}|It] is located in the {area}."
  own.fact_area: We're in the {area}.
  fact_department: "[{name}|It] has a {department} department."
  own.fact_department: We have a {department} department.
  fact_sleeps: "[{name}|It] sleeps {sleeps}."
  fact_sitting: "A table[ at {name}] is yours for {sitting}."
  fact_total: "[{stay} nights|That] would come to {total}."
  nights.fact_total: "[{stay} nights|That] would come to {total} before any extras."
  fact_car: It will be a {car}[ from {name}][ and the contact number is {phone}].
  fact_opening: "[{name}|It] is open[ {days}] from {opens} to {closes}."
  own.fact_opening: "[{name} is available|We're open][ {days}] from {opens} to {closes}."
  fact_opens: "[{name}|It] opens at {opens}."
  own.fact_opens: "[{name} starts|We open] at {opens}."
  fact_closes: "[{name}|It] closes at {closes}."
  own.fact_closes: "[{name} ends|We close] at {closes}."
  fact_hours: The opening hours[ for {name}] are {hours}.
  own.fact_hours: "[The hours for {name}|Our opening hours] are {hours}."
  fact_closed: "[{name}|It] is closed {closed}."
  own.fact_closed: "[For {name}, we're|We're] closed {closed}."
  open_yes: "[{name}|It] is open [{when}|now]."
  own.open_yes: "[{name} is available|We're open] [{when}|now]."
  open_no: "[{name}|It] isn't open [{when}|just now]."
  own.open_no: "[{name} isn't available|We're not open] [{when}|just now]."
  detail: the {field}[ for {name}] {is} {value}
  our_detail: our {field} {is} {value}
  long_detail: "[For {name}, ]{field}: {value}."
  long_detail_description: "[Here is the description of {name}|Description]: {value}."
  # Yes-or-no fields, by what words.yaml makes of their nouns
  flag_has: "[{name}|It] has {things}."
  own.flag_has: "[{name} has|We have] {things}."
  thing_yes: "{field}[ ({remark})]"
  thing_free: free {field}
  thing_not_free: no free {field}
  thing_no: no {field}[ ({remark})]
  flag_is_yes: "[{name}|It] is {field}[ ({remark})]."
  own.flag_is_yes: "[{name} is|We're] {field}[ ({remark})]."
  flag_is_no: "[{name}|It] isn't {field}[ ({remark})]."
  own.flag_is_no: "[{name} isn't|We're not] {field}[ ({remark})]."
  flag_allows_yes: "[{name}|It] allows {field}[ ({remark})]."
  own.flag_allows_yes: "[{name} allows|We allow] {field}[ ({remark})]."
  flag_allows_no: "[{name}|It] doesn't allow {field}[ ({remark})]."
  own.flag_allows_no: "[{name} doesn't|We don't] allow {field}[ ({remark})]."
  flag_other_yes: "[For {name}, ]{field}: yes[ ({remark})]."
  flag_other_no: "[For {name}, ]{field}: no[ ({remark})]."
  compare: The {field} is {figures}.
  compared: "{value}[ for {name}]"
  rank: "[{name} has|I went by] the {extreme} {field}[: {value}]."
  rank_among: "Of those that suit you, [{name} has|I went by] the {extreme} {field}[: {value}]."
  rank_compared: "Of those, [{name} has|I went by] the {extreme} {field}[: {value}]."
  extreme_least: lowest
  extreme_most: highest
  extreme_least_time: earliest
  extreme_most_time: latest
  extreme_least_minutes: shortest
  extreme_most_minutes: longest

  # Choosing
  choose_venue:
    - I have {options}. Which one would you like?
    - The choice is between {options}. Which would you prefer?
  own.choose_venue:
    - "We have {options}. Which would you like?"
    - "We offer {options}. Which is it to be?"
  choose_only: There is {option}. Would that suit you?
  venue_option: "{name}[ at {leave}][ ({others})]"
  option_detail: "{field} {value}"
  option_sleeps: sleeps {value}
  option_rate: "{value} a night"
  choose: ["Would you prefer {options}?", "Which would suit you, {options}?"]
  choose_field: Which {field} would you like, {options}?
  choose_food: Would you like {options} food?
  choose_type: Would you like {options}?
  choose_departure: Are you leaving from {options}?
  choose_destination: Would you like to go to {options}?
  choose_department: Do you need {options}?
  choose_day: Which would you prefer, {options}?
  choose_day_after_invalid: Is it {options}?
  choose_booking: Which booking do you mean?
  option: "{value}"
  option_area: the {value}
  option_type: a {value}

  # Questions. One for several slots is named after them in alphabetical order
  ask_field: ["Which {field} would you like?", "Which {field} is it to be?"]
  ask_measure: What {field} would you like?
  ask_flag: Do you need {field}?
  ask_name: ["Which place did you have in mind?", "What is the place called?"]
  ask_food: ["What type of food would you like?", "What do you feel like eating?"]
  ask_area: ["What area of town would you like?", "Which part of town suits you?"]
  hotel.ask_area: What area would you like to stay in?
  ask_pricerange: Do you have a price range in mind?
  ask_type: What type of place are you looking for?
  attraction.ask_type: What type of attraction are you interested in?
  ask_stars: How many stars would you like?
  ask_department: Which department do you need?
  ask_people: ["How many people will there be?", "How many of you are coming?", "For how many people?"]
  seats.ask_people: How many tickets do you need?
  ask_day: ["What day would you like?", "Which day suits you?", "What date shall I look at?"]
  nights.ask_day: What day will you be arriving?
  seats.ask_day: What day would you like to travel?
  ride.ask_day: What day is that for?
  ask_time: ["What time would you like?", "What time suits you?", "Around what time?"]
  ask_stay: ["How many nights will you be staying?", "For how many nights?"]
  ask_rooms: How many rooms do you need?
  ask_departure: Where will you be departing from?
  ride.ask_departure: Where would you like to be picked up?
  ask_destination: Where are you going?
  ask_leave: What time would you like to leave?
  ask_arrive: What time would you like to arrive?
  ask_arrive_leave: What time would you like to leave or arrive by?
  ask_departure_destination: Where are you departing from, and what is your destination?
  ride.ask_departure_destination: Where would you like to be picked up, and where are you going?
  ask_area_pricerange: Do you have an area or a price range in mind?
  ask_day_time: ["What day and time would you like?", "Which day and time would suit you?"]
  ask_day_leave: What day and time would you like to leave?
  ask_day_people: For how many people, and on what day?
  ask_people_time: For how many people, and at what time?
  ask_people_stay: For how many people, and how many nights?
  ask_day_stay: What day will you arrive, and for how many nights?
  ask_day_people_time: For how many people, on what day and at what time?
  ask_day_people_stay: For how many people, from what day and for how many nights?
  ask_anything: How can I help?
  ask_change: What would you like to change?
  ask_message: What would you like me to tell our team?
  ask_reference: ["Could I have your booking reference?", "What is the reference on your booking?"]
  ask_reference_contact: Could I have your booking reference, or the name and phone number on the booking?
  ask_customer: ["Could I take your {fields}?", "May I have your {fields}, please?"]
  ask_customer_handoff: Could I take your {fields}, so that they can reach you?
  ask_customer_lookup: To find it, could I have the {fields} on the booking?

  # A value that cannot be taken
  invalid: That {field} isn't possible.
  invalid_place: I need the name or address of the place.
  invalid_past: "I'm afraid that {field} has passed[: it was {when}]."
  invalid_far: I'm afraid that's too far ahead.
  invalid_contradiction: Those aren't the same day.
  invalid_ambiguous: I'm not sure which {field} you mean.
  invalid_skipped: The clocks go forward that night, so that time doesn't exist.
  invalid_zone: I can only take times in our local time.
  invalid_partly: I didn't catch all of that {field}.

  # Bookings. {booking} is `booking`, followed by `booking_for`
  booking: "[{name}|a {noun}][ {resource}][ for {people} people][ on {day}][ at {time}]"
  nights.booking: "[{rooms} × {name}|{name}|a {noun}][ for {people} people][ for {stay} nights]\
    [ from {day} to {until}| starting on {day}]"
  restaurant.booking: "a table[ at {name}][ for {people} people][ on {day}][ at {time}]"
  hotel.booking: "[{rooms} rooms at {name}|{name}|{rooms} rooms|a stay][ for {people} people]\
    [ for {stay} nights][ from {day} to {until}| starting on {day}]"
  seats.booking: "[{people} tickets|a ticket][ on {name}][ from {departure}][ to {destination}]\
    [ leaving at {leave}][ on {day}][, arriving at {arrive}]"
  ride.booking: "a {noun}[ with {name}][ from {departure}][ to {destination}][ on {day}][ at {leave}]\
    [ to arrive by {arrive}]"
  booking_for: "[, at {total} in total][, under the name {customer_name}][, phone {customer_phone}]\
    [, email {customer_email}]"
  nights.booking_for: "[, at {total} before any extras][, under the name {customer_name}]\
    [, phone {customer_phone}][, email {customer_email}]"
  booking_note: Your note says "{note}", which is a request and not a promise.
  booking_note_again: Your note says "{note}".
  book: I have booked [{booking}|it].[ Your reference number is {reference}.]
  own.book: Great, I've booked [{booking}|it].[ Your reference is {reference}.]
  book_after_undo: "Your booking is back[: {booking}].[ Your reference is {reference}.]"
  change: I have changed your booking[ to {booking}].[ Your reference is still {reference}.]
  change_after_undo: Your booking is back to [{booking}|what it was].[ Your reference is still {reference}.]
  cancel_after_undo: "So this is cancelled[: {booking}].[ Its reference was {reference}.]"
  cancel: "That booking is cancelled[: {booking}].[ Its reference was {reference}.]"
  recall: You have [booked {booking}|a booking].[ Your reference number is {reference}.]
  recall_after_recall: You also have [{booking}|another booking][, reference {reference}].
  available: ["I can offer you [{booking}|that].", "There's room for [{booking}|that]."]
  own.available: ["We can do [{booking}|that].", "We can fit in [{booking}|that]."]
  offer_booking: Would you like me to book it for you?
  restaurant.offer_booking: ["Would you like me to book a table?", "Shall I book you a table?"]
  hotel.offer_booking: ["Would you like me to book a room?", "Shall I book you a room?"]
  declared.offer_booking: ["Would you like to book?", "Shall I book you in?"]
  offer_booking_after_available: Shall I book it?
  offerbook: ["Shall I book [{booking}|it]?", "Just to be sure, shall I book [{booking}|it]?"]
  offer_needs: If so, I'll just need your {fields}.
  offerbook_change: Shall I [change your booking to {booking}|change your booking to that]?
  offerbook_addition: Shall I add that to your booking[ of {booking}]?
  offerbook_cancel: Shall I cancel [{booking}|it]?
  offerbook_undo: Shall I put it back[ to {booking}]?
  offerbook_overlap: You already have a booking around then. Shall I book [{booking}|this] as well?
  nobook:
    - "I'm sorry, I can't book [{booking}|that][: {reason}]."
    - "I'm afraid I can't book [{booking}|that][, as {reason}]."
    - "Sorry, I can't book [{booking}|that][: {reason}]."
  nobook_checking: "I'm sorry, I can't offer [{booking}|that][: {reason}]."
  own.nobook_checking: "I'm sorry, we can't do [{booking}|that][: {reason}]."
  no_bookings: I'm sorry, I can't make bookings for {services}.
  own.no_bookings: I'm sorry, I can't take bookings here.
  not_booked: No problem, I won't book it.
  not_booked_yet: Just so you know, that isn't booked.
  reason_full: there is not enough room left
  own.reason_full: we're fully booked then
  reason_too_few: "[there is only room for {figure} more|there aren't enough places left]"
  appointment.reason_full: that time is taken
  reason_closed: it is closed then
  own.reason_closed: we're closed then
  reason_too_large: it cannot take so many people
  own.reason_too_large: "we can't take [more than {figure}|so many] people"
  nights.reason_too_large: "it can't take [more than {figure}|so many] people"
  reason_not_offered: it isn't offered then
  reason_not_free: it isn't free then
  reason_gone: it is no longer available
  reason_past: that time has passed
  reason_notice: it needs [{figure} minutes'|more] notice
  own.reason_notice: we need [{figure} minutes'|more] notice
  reason_horizon: bookings [only open {figure} days ahead|don't open that far ahead]
  reason_too_long: "[the longest stay I can book is {figure} nights|that stay is too long]"
  reason_party: "[the largest party I can book is {figure}|that party is too large for me to book]"
  appointment.reason_party: "[the largest party I can book for that is {figure}|that party is too large for me to book]"
  reason_closed_day: it is closed that day
  own.reason_closed_day: we're closed that day
  nights.reason_closed_day: it is closed for some or all of that stay
  reason_late: "[the last booking is {figure} minutes before closing|that is too close to closing time]"
  appointment.reason_late: it would run past closing time
  reason_skipped: the clocks go forward over that time
  reason_limit: I can't take any more bookings from you today
  # What would work. The first instead_ phrase that has its values is said
  instead_resource: Would you like it {resource}[ on {day}][ at {time}] instead?
  instead_stay: Would {stay} nights[ from {day}] work instead?
  instead_day: Would {day}[ at {time}] work instead?
  instead_time: Would {time} work instead?
  instead_departure: Would you like to leave from {departure} instead?
  instead_destination: Would you like to go to {destination} instead?
  other_booking: Would you like {booking} instead?
  other_found: I have {name}.
  other_venue: ["Would you like that instead?", "Would that do instead?"]

  # Coming back, and taking back
  no_booking:
    - I don't have a booking for you in this conversation.
    - I can't find a booking from this conversation.
    - Nothing has been booked in this conversation.
  no_booking_reference:
    - I can't find a booking with that reference.
    - I can't find one with that reference either.
  no_booking_contact: I can't find a booking with that name and phone number.
  no_booking_unfound: Without that I can't open your booking, so it stays as it is for now.
  no_booking_off: I'm sorry, I can't look up bookings here.
  no_booking_past: That booking's date has passed, so I can't change it.
  undo: I've undone that.
  undo_nothing: There's nothing for me to undo.
  undo_staff: Our team made the last change to that booking, so I can't undo it.
  undo_kept: Your booking stays as it is.
  noted: Thank you[, {customer_name}].[ I have your number as {customer_phone}.][ I have your email as {customer_email}.]
  noted_note: I've noted ["{value}"|that], as a request and not a promise.
  noted_both: There is room on both days.
  noted_sequel: Let's take one at a time, and come to [{value}|the other] next.
  noted_message: I've left your message for our team[, "{value}"].
  noted_guess: This is the nearest that I can find.
  noted_unchanged: No problem, your booking stays as it is.

  # What the customer might say next. Each line is one suggestion, or one for each {value}, and is
  # left out if a placeholder has no value. Only `suggest_read_back` may lead straight to a write.
  suggest_start: ["What {plural} are there?"]
  restaurant.suggest_start: ["I'm looking for a restaurant"]
  hotel.suggest_start: ["I need a place to stay"]
  attraction.suggest_start: ["What is there to see?"]
  train.suggest_start: ["I need a train"]
  taxi.suggest_start: ["How do I get a taxi?"]
  hospital.suggest_start: ["Where is the hospital?"]
  police.suggest_start: ["Where is the police station?"]
  suggest_own: ["What are your opening hours?", "What's your address?"]
  restaurant.suggest_own:
    - What times are free tomorrow?
    - What are your opening hours?
    - What's your address?
  hotel.suggest_own:
    - How much is a room?
    - What's your address?
    - What's your phone number?
  declared.suggest_own: ["What are your opening hours?", "Tell me about {value}"]
  suggest_read_back: ["Yes please", "No thanks"]
  suggest_instead: ["No thanks"]
  suggest_booked: ["What have I got booked?", "Thanks, that's all"]
  suggest_venue: ["What's the address?", "What's the phone number?", "What else is there?"]
  seats.suggest_venue: ["How much is a ticket?", "Is there a later one?", "Is there an earlier one?"]
  declared.suggest_venue: ["What else is there?"]
  appointment.suggest_venue: ["What times are free tomorrow?", "What else is there?"]
  suggest_name: ["Tell me about {value}"]
  suggest_branch: ["Tell me about the one at {value}"]
  suggest_term: ["{value}", "I don't mind"]
  suggest_resource: ["When is {value} free?"]
  suggest_people: ["2 people", "4 people"]
  suggest_day: ["Tomorrow", "On Saturday"]
  suggest_option: ["{value}"]
  suggest_free_times: ["What times are free?"]
  suggest_stay: ["1 night", "2 nights", "3 nights"]
