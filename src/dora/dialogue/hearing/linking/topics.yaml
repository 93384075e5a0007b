# What customers commonly ask about. A column or an FAQ entry takes on the phrasings of its topic,
# and a topic that the operator lacks catches the questions that nothing answers.
#
#   words      names for it. Met word for word, they count towards it; the longest match wins
#   hints      words that point to it, for less, and only where no topic is named: "how much"
#   says       other phrasings, compared by meaning alone
#   columns    fields that are this topic by their name, or by how it starts or ends: total_price
#   near       topics that may stand in for it
#   careful    an allergy or an access need: only its own topic answers it, or an FAQ entry
#              of a `near` topic, and never a resemblance
#
# Lists are parted by semicolons. After an edit, run `python -m scripts.linking.topics`.
version: 1

# Wording that says nothing of the topic. The linker learns to look past it: see space.py.
frames:
  words: do you have {}; is there {} there; does the hotel have {}; does this restaurant offer {}; what about {}; do they have any {} at that place; is {} available at the museum; tell me about the {}; somewhere with {}; i need {}; what is your policy on {}; i was wondering if you guys do {}; can i get {} at the salon; what is their {}; i would like one that has {}; {} options; whether the property has {}; the {} of the venue; are there {} on site; do you know if it has {}; does the clinic provide {}; is {} allowed at this attraction
  says: ok great and {}; {} please; can you tell me {}; that sounds good {}; thanks {}; hi {}; one more thing {}; do you happen to know {}; {} at this hotel; {} at the restaurant; yeah so like {} or not; perfect before i book {}; i was just wondering {}; {} by any chance; oh and also {} over there; could you check {} for me; yes that works for me {}; not right now {}; sorry {} thank you; {} at that place; awesome i want to know {}; no {}

sections:
  contact:
    phone:
      columns: phone; phone_number; telephone
      words: phone number; telephone number; contact number; telephone; their number; your number; phone no
      hints: phone; number; contact; call them; call you; ring them; direct line
      says: phone; what number can I call; how do I contact them; can I ring you; how can I reach them; contact details; contact information; what's the number; I'd like to give them a call; how do I get in touch
    address:
      columns: address; street_address
      words: address; street address
      near: area
      hints: where is; wheres; where are; located; whereabouts; location; where will; where it; where that; where the; what street
      says: where is it; where are you; where are you based; where is your office; where is your shop; where are you located; what street is it on; location; the exact location; where can I find you; how do I get there; directions; where are they situated; whereabouts are you; where is the hotel; where is the restaurant; where is that; where is it being held; where does it take place; what is the address of the venue
    postcode:
      columns: postcode; zip
      words: postcode; post code; zip; zip code; postal code; zipcode
      says: what do I put in the sat nav; what's the postcode
    area:
      columns: area; neighborhood; neighbourhood; district
      words: neighbourhood; neighborhood; part of town; side of town
      near: address
      says: area; which area is it in; what district is that; is it central; which end of town
    city:
      columns: city; town; location
      words: which city; what city
      near: address
      says: city; what town is it in
    email:
      columns: email
      words: email; e mail; email address; e mail address
      says: can I write to you; where do I send a message
    website:
      columns: website; url; web
      words: website; web site; web address; homepage; url; web page
      says: is there a link; where can I look them up online; do they have a site; can I see it online
    social_media:
      words: instagram; facebook; twitter; tiktok; social media
      says: where can I follow you
    name:
      columns: name
      hints: called; its name; the name
      says: name; what is it called; what's the name of the place; what was the name again
    distance:
      words: how far; walking distance; distance
      says: is it near the beach; is it close to the station; how many miles away is it; how long does it take to walk there; the nearest one; nearby; close by
    origin:
      columns: departure; origin; from; origin_; from_
      words: leave from; leaving from; depart from; departing from; departure station; starting point
      hints: origin; from which; from where; from what
      says: where does it leave from; which station does it go from; where do I get on; where does it start
    destination:
      columns: destination; to; destination_; to_
      hints: destination; where does; arrive at; arriving at; go to; going to
      says: where does it go to; which station does it arrive at; where do I get off; where does it end up; where will I arrive
    changes:
      columns: transfers; stops; changes
      words: layover; nonstop; non stop; stopover
      hints: stops; transfers; direct
      says: is it direct; do I have to change; how many stops are there; how many transfers
    public_transport:
      words: public transport; public transit; by bus; bus stop; subway; metro; tram; nearest station; tube station
      says: can I get there by train; which line do I take; how do I get there without a car

  times:
    hours:
      columns: hours; openhours; opening_hours
      words: opening hours; opening times; business hours; hours of operation; operating hours; your hours; their hours
      near: opens; closes; closed; days
      hints: open; hours
      says: hours; when are you open; are you open now; is it open today; are you open on sunday; are they open in the evening; what times can I visit; are you open at weekends; are you open for lunch; is it open all day
    opens:
      columns: opens
      near: hours
      hints: time do you open; time does it open; time do they open; how early
      says: opening time; what time do you open; when does it open; how early do they open; what time do the doors open; opens early
    closes:
      columns: closes
      words: closing time
      near: hours
      hints: close; shut; how late; until
      says: what time do you close; when does it shut; how late are you open; until when is it open; open late; what time do you finish; when does the kitchen close; last orders; how late can I come
    closed:
      columns: closed
      near: hours; days
      hints: closed
      says: closed days; which days are you closed; are you shut on mondays; are you open over christmas; do you close for holidays; are you open on bank holidays; is it closed at new year
    days:
      columns: days
      near: hours; closed
      says: which days are you open; what days does she work; working days; what days of the week
    duration:
      columns: duration; sitting; length; wait_time
      words: duration; travel time; journey time
      hints: how long; how much time; how many minutes; quickest; shortest; longest
      says: how long does it take; how long will it last; how much time should I allow; how long is the appointment; how long is the journey; how many minutes is it; how long do we have the table for; the quickest; the shortest; how long is a session; do they take equally long; which takes longer; how long until it gets here
    turnaround:
      columns: turnaround; lead_time; ready_in
      words: turnaround; lead time; get it back; ready to collect
      hints: back; ready; keep it; weeks
      says: when will it be ready; how long until I get it back; how soon can I collect it; how long will you have it for; how many weeks does the work take; how long will I be without it; how long before the repair is finished; when can I pick it up; how long do you need to keep it
    leave:
      columns: leave; departure_time; leaving_time
      words: departure time
      hints: leave; depart; take off; departure
      says: what time does it leave; when does it depart; when does the train go
    arrive:
      columns: arrive; arrival_time
      words: arrival time
      hints: arrive; arrival; land
      says: what time does it arrive; when does it get in; when will the train get there
    start:
      columns: start_time
      hints: start; begin
      says: start time; what time does it start; when does the show begin; what time is it at
    best_time:
      says: when is it least busy; what is the best time to come; does it get crowded; is there a queue; how long is the wait

  money:
    price:
      columns: price; cost; fare; fee; charge; rent
      near: rate; admission; pricerange
      hints: how much; set me back; cost; price; fare; fee; charge; pay; total; quote; cheapest; cheaper
      says: price; cost; how much is it; how much does it cost; what do you charge; what are your prices; what's the fare; how much will that be; the cheapest; what's the total; how much do I have to pay; ticket price; what will it set me back; how much is a haircut; the fee
    pricerange:
      columns: pricerange; price_range
      words: price range
      near: price; rate; admission
      hints: expensive; pricey; cheap; affordable; costly; inexpensive; pricing
      says: is it expensive; how pricey is it; is it cheap; is it affordable; how expensive are they; are the prices reasonable; is it costly; the most expensive
    rate:
      columns: rate; nightly_rate; price_per_night
      words: per night; nightly rate; room rate; nightly
      near: price; pricerange
      hints: a night; rates
      says: a night; how much is a room; how much is it a night; what does a night cost; what are your rates; cost of a room for one night; dollars a night
    admission:
      columns: admission; entrance_fee; entry_fee
      words: admission; entrance fee; entry fee; free entry; cover charge
      near: price; pricerange
      hints: get in; to enter; tickets
      says: how much is it to get in; is it free to visit; do I have to pay to enter; how much are tickets; is entry free; do I need to buy a ticket; free; does it cost anything; do you have to pay
    payment:
      words: payment; credit card; debit card; amex; american express; visa; mastercard; cash; cheque; pay by card; take cards; contactless; take credit; accept credit; debit; card payment
      says: how can I pay; what payment methods do you accept; do you take cards; is it cash only; do I settle up on the day; do you take plastic; can I pay with my card; what forms of payment
    apple_pay:
      words: apple pay
      near: payment
      says: can I pay with my iphone; do you take apple pay
    google_pay:
      words: google pay; android pay; samsung pay
      near: payment
      says: can I pay with my android phone; do you take google pay
    cryptocurrency:
      words: cryptocurrency; crypto; bitcoin; crypto currency
      near: payment
      says: can I pay in bitcoin; do you accept digital currency
    deposit:
      words: deposit; security deposit
      says: do I have to pay up front; is there a hold on my card; do I pay in advance; is prepayment needed; do you need card details to book
    extra_fees:
      words: resort fee; hidden fees; extra fees; additional fees; city tax; extra charges; additional charges
      says: are there any other charges; is tax included; will I be charged for damage
    tax:
      words: tax; vat; sales tax
      near: extra_fees
      says: do prices include tax; is tax added on top; is that the price with everything in
    guarantee:
      words: guarantee; warranty; guaranteed
      says: what if it goes wrong again; is the work covered; what if it breaks soon after
    tipping:
      words: service charge; gratuity; tipping
      says: is the tip included; should I leave a tip; do you add service to the bill
    split_bill:
      words: split the bill; separate checks; split the check
      says: can we pay separately
    discounts:
      words: discount; promo code; coupon; concession; special offers
      says: do you have any deals; are there any offers on; is it cheaper for students; is there a senior rate; money off
    military_discount:
      words: military; military discount; veteran; armed forces; army; navy; air force; marines
      near: discounts
      says: is there a discount for service members
    vouchers:
      words: gift card; gift voucher; voucher; gift certificate
      says: can I buy it as a present for someone; can I give a treatment as a gift
    loyalty:
      words: loyalty; reward points; rewards
      says: do you have a points scheme; anything for regulars
    membership:
      words: membership; member; annual pass; season ticket
      says: how do I join; can non members come; do I have to belong to the club; what is the joining fee
    insurance:
      words: insurance; medicare; medicaid; nhs; bupa; insurer
      says: is it covered by my health plan; do you take private patients
    instalments:
      words: payment plan; instalments; installments; finance
      says: can I spread the cost; can I pay monthly
    receipt:
      words: receipt; invoice
      says: can I get a copy of the bill
    refunds:
      words: refund; money back; refundable
      near: cancellation
      says: can I be reimbursed

  booking:
    cancellation:
      words: cancellation; cancellation policy; cancellation fee; no show
      hints: cant make it; cant come; dont turn up; dont show; pull out; call it off; bail; hours notice; much notice
      near: refunds
      says: what if I need to cancel; is there a charge for cancelling; how much notice do you need to cancel; can I cancel for free; what happens if I can't make it; will I be charged if we don't turn up
    reservations:
      words: take reservations; accept reservations; take bookings
      near: walk_ins
      says: reservations; do I need to book; is a reservation required; can you reserve in advance; should I book ahead; how far ahead can I book; do I have to phone ahead for a table; can tables be booked in advance; do they take reservations
    walk_ins:
      words: walk in; drop in
      near: reservations
      says: can I just turn up; can I just rock up; can I pop in on the off chance; can we come without a booking; do I need an appointment
    lateness:
      words: running late; grace period
      says: what if I am late; how long do you hold the table; what happens if we get delayed
    waiting_there:
      words: waiting room; waiting area; sit in
      near: guests
      says: can I wait there; can I stay while it is done; can I hang around until you finish; can I stay in the room and watch
    courtesy_car:
      words: courtesy car; loan car; loaner; replacement car
      says: can I borrow a car while mine is in
    visitor_centre:
      words: visitor centre; visitor center; tourist information; tourist info; tourist office
      says: where can I pick up a map and leaflets
    waiting_list:
      words: waiting list; wait list; waitlist
      says: can you tell me if a slot frees up
    reference:
      words: reference number; confirmation number; booking reference
      says: will I get a confirmation; do you send a reminder
    largest_party:
      columns: max_people; max_party
      words: largest party; biggest group; largest group; maximum party; biggest table
      near: groups; capacity
      says: how many people can I book for; what's the most people you can take; maximum group size; how big a party can you seat; is there a limit on numbers
    capacity:
      columns: capacity; seats
      words: capacity
      near: largest_party
      says: how many seats are there; how many people does it hold; how big is the place
    groups:
      words: groups; large group; big group; large party; big party; larger group; group; large parties; big parties
      near: largest_party
      says: is it good for groups; can you accommodate a lot of people; there will be a crowd of us; can I bring my whole team; is it suitable for a group of friends; there are fifteen of us is that ok
    private_hire:
      words: private room; private dining; private hire; private event; private party; function room; wedding
      says: can we hire the whole place; do you host events; can I rent the venue; do you do parties
    celebrations:
      words: birthday; anniversary; balloons; decorations
      says: can you do something for a special occasion; we are celebrating
    own_cake:
      words: cake; birthday cake; cakeage
      says: can we bring our own cake
    age_limit:
      words: minimum age; age limit; age restriction; age requirement; how old
      says: do I have to be 21; is it adults only; can under 18s come; do I need to be a certain age; can a teenager come alone
    identification:
      words: passport; photo id; identification
      says: do I need to show ID; what documents do I need

  kind:
    rating:
      columns: rating; review_score; average_rating; score; reviews
      words: rating; rated; review; review score
      near: stars
      hints: any good; a good; how good; best; score
      says: best rated; is it any good; what do people think of it; how good is it; highly rated; the best; what's its score; is it well liked; top rated; how are they rated
    stars:
      columns: stars; star_rating
      words: stars; star rating
      near: rating
      says: how many stars does it have; is it a four star; what class of hotel is it
    cuisine:
      columns: food; cuisine
      words: cuisine; type of food; kind of food; sort of food; food type
      near: menu
      says: what do they serve; what food do they do; what style of cooking is it; do they serve italian food; is it a chinese restaurant; what do they specialise in
    type:
      columns: type; category; genre; subcategory; kind; style
      words: category
      hints: what kind; what type; what sort; which kind; which type; genre
      says: type; what kind of place is it; what type of attraction is it; is it a hotel or a guesthouse; what sort of thing is it
    description:
      columns: description; about; summary; notes
      words: description
      says: tell me more about it; what is it like; what is it known for; what is there to see; can you describe it; what's special about it; more information
    services:
      columns: service; treatment
      says: what services do you offer; what treatments do you do; what do you offer; what can I book; list of services
    staff:
      columns: stylist; therapist; doctor; dentist; coach; barber; instructor
      hints: who
      says: who will I see; who does it; which stylists do you have; who works there; who is the doctor; can I choose who I get
    qualifications:
      words: qualified; qualifications; certified; accredited
      says: how experienced are they; are your staff trained
    ambience:
      words: ambience; ambiance; atmosphere; vibe; romantic; cosy; cozy; setting; decor; environment; laid back
      says: what's the mood like; is it a casual place; is it good for a date; is it classy; what's the feel of the place; trendy; intimate; is it relaxed or upscale
    noise:
      words: noise; noisy; loud; quiet; noise level
      says: can you hear each other talk; is it peaceful; can we have a conversation there; how loud does it get; what is the sound level like
    view:
      words: view; sea view; ocean view
      says: can you see the water; does it overlook the harbour; is it scenic
    dress_code:
      words: dress code; attire; jeans; trainers; sneakers; shorts
      says: what should I wear; do I need a jacket and tie; do we have to dress up; is it formal
    languages:
      words: language; speak spanish; speak french; interpreter; multilingual; bilingual; speak
      says: what languages do the staff speak; does anyone speak german; are the staff bilingual
    train_number:
      columns: id
      words: train id; train number
      says: what is the ID of the train; which service is it
    vehicle:
      columns: car
      words: car type; type of car; kind of car
      says: what car will it be; what colour is the car; what vehicle should I look for

  diet:
    menu:
      columns: menu
      words: menu
      says: can I see the menu; what dishes do you have; what's on the menu; what is there to eat; what are the specials
    childrens_menu:
      words: kids menu; childrens menu; child portions; kids meals
      near: children
      says: is there food for children; do you do smaller portions for little ones
    set_menu:
      words: tasting menu; set menu; prix fixe; buffet; early bird
      near: menu
      says: is there a fixed price meal; is it all you can eat
    vegan:
      words: vegan; plant based
      says: vegan options; do you have dishes without animal products; is there anything for vegans; my friend eats no meat eggs or dairy
    vegetarian:
      words: vegetarian; veggie; meat free; meatless
      near: vegan
      says: vegetarian options; I don't eat meat; are there dishes without meat
    halal:
      careful: true
      words: halal
      near: diets
      says: is the meat halal; is the food suitable for muslims
    kosher:
      careful: true
      words: kosher
      near: diets
      says: is the kitchen kosher
    diets:
      words: dietary; special diet; keto; low carb; diabetic
      says: do you cater for dietary requirements; can you adapt dishes; food restrictions
    allergies:
      careful: true
      words: allergy; allergic; allergen; intolerance; intolerant; anaphylaxis; anaphylactic; epipen; cross contamination
      near: diets
      says: can you cater for allergies; do you have allergen information; I have a food allergy
    nuts:
      careful: true
      words: nut; peanut; almond; cashew; walnut; hazelnut; pistachio; pecan
      near: allergies; diets
      says: nut free; I have a nut allergy; does the food contain peanuts
    gluten:
      careful: true
      words: gluten; coeliac; celiac; wheat; gf
      near: allergies; diets
      says: gluten free options; I can't eat gluten; is it safe for a coeliac
    dairy:
      careful: true
      words: dairy; lactose; milk allergy; allergic to milk
      near: allergies; diets
      says: dairy free; I am lactose intolerant; I can't have milk
    eggs:
      careful: true
      words: egg allergy; egg free; allergic to eggs; contain egg
      near: allergies; diets
      says: I can't eat eggs
    shellfish:
      careful: true
      words: shellfish; seafood allergy; fish allergy; allergic to fish; allergic to seafood; allergic to prawns; allergic to shrimp
      near: allergies; diets
      says: I have a shellfish allergy
    sesame:
      careful: true
      words: sesame
      near: allergies; diets
      says: I have a sesame allergy
    soy:
      careful: true
      words: soy; soya
      near: allergies; diets
      says: I have a soy allergy
    sourcing:
      words: organic; locally sourced; free range; sustainable
      says: where do your ingredients come from; is the produce local
    spice:
      words: spicy
      says: is the food very hot; can you make it mild

  meals:
    breakfast:
      words: breakfast; break fast; continental
      says: is breakfast included; what time is breakfast; is there a morning meal; can we get something to eat in the morning; what are the breakfast options
    brunch:
      words: brunch
      near: breakfast
      says: do you do bottomless brunch
    roast:
      words: sunday roast; sunday lunch; roast
      says: do you do a roast on sundays
    afternoon_tea:
      words: afternoon tea; cream tea; high tea
      says: do you serve tea and scones
    dessert:
      words: dessert; pudding
      says: do you have anything sweet
    dining:
      words: on site restaurant; restaurant on site; restaurant onsite; snack; cafeteria; food court
      says: is there a restaurant in the hotel; can we eat there; is there a cafe; can I buy food there; is there somewhere to get lunch inside; does the hotel serve dinner
    alcohol:
      words: alcohol; alcoholic; beer; wine; cocktail; liquor; full bar; booze; wine list; spirits; prosecco; champagne; whisky; whiskey; cider; lager; gin; vodka; sake
      says: bar; do you serve alcohol; is there a bar; can I get a drink there; are you licensed; what drinks do you have; can I get a pint; can I have a glass of wine with my meal; do they serve drinks
    soft_drinks:
      words: non alcoholic; alcohol free; mocktail; soft drinks
      says: what is there for people who don't drink
    corkage:
      words: corkage; byob; byo; own wine; own bottle; own drinks; own alcohol; own beer; own champagne
      says: can I bring my own wine; can we bring a bottle; is there a fee for bringing champagne
    own_food:
      words: own food; picnic; outside food; packed lunch
      says: can we bring sandwiches; can I take food in
    happy_hour:
      words: happy hour
      says: are there drink specials; cheap drinks after work; half price cocktails; two for one drinks
    takeaway:
      words: takeaway; take away; takeout; take out; carry out; carryout; food to go; order to go; to go order; to go food; it to go; doggy bag; for pickup; click and collect
      says: can I order food to collect; can I get it to go; can I pick up an order; can I take the food home; can I take it with me rather than eat in; can you box it up
    delivery:
      words: delivery; deliver; deliveroo; doordash; uber eats; delivered
      says: can you bring food to my house; can I have it sent to my home; will you drop an order at my place; can I order in
    catering:
      words: catering
      says: can you supply food for an office event
    outdoor_seating:
      words: outdoor seating; outside seating; patio; terrace; beer garden; al fresco; sit outside; eat outside; outdoor dining; outdoors; deck; courtyard; sit out; out door; outdoor table; seating outside; tables outside; outdoor
      says: are there tables outside; can we sit in the garden; can we dine in the open air; a table in the sun; outside tables; is there a rooftop; is there anywhere to sit outside
    live_music:
      words: live music; live band; band; dj; karaoke; live entertainment
      says: is there entertainment; does anyone play music; are there musicians performing; is there jazz
    dancing:
      words: dancing; dance floor
      says: can we dance there
    television:
      words: tv; television; t v; big screen; netflix
      says: can I watch the game there; do you show the football; do you show live sport; are there screens; cable channels; will the match be on; can we see the basketball game

  access:
    accessibility:
      careful: true
      words: accessibility; disability; disabled; special needs; access needs; handicap; handicapped
      near: wheelchair
      says: what facilities are there for disabled people; is it accessible; do you cater for disabilities; is it ada compliant
    wheelchair:
      careful: true
      columns: accessible; disabled_access; accessibility
      words: wheelchair; wheel chair; step free; ramp; mobility; disabled access; disability access; handicap accessible; handicapped accessible; walking frame; crutches; level access; walker; cant walk; cannot walk; no steps; no stairs; manage stairs; one level; single storey
      near: accessibility
      says: wheelchair access; is it wheelchair accessible; are there any steps; can I get in with a mobility scooter; my mother can't manage stairs; are there accessible rooms
    accessible_toilet:
      careful: true
      words: disabled toilet; accessible toilet; accessible bathroom; accessible restroom; disabled loo; roll in shower; grab rails; grab bars; hoist
      near: accessibility
      says: is there a toilet for disabled people
    accessible_parking:
      careful: true
      words: disabled parking; accessible parking; blue badge; handicap parking; handicapped parking; disabled bay
      near: accessibility
      says: are there parking spaces for disabled drivers
    hearing:
      careful: true
      words: hearing loop; induction loop; deaf; hard of hearing; hearing aid; sign language; hearing impaired; bsl; asl; subtitles; captions
      near: accessibility
      says: is there help for people who can't hear well
    sight:
      careful: true
      words: braille; blind; visually impaired; large print; partially sighted; audio description; low vision
      near: accessibility
      says: is there help for people who can't see well
    sensory:
      careful: true
      words: autism; autistic; sensory; epilepsy; strobe; flashing lights; dementia
      near: accessibility
      says: do you have quiet sessions for autistic children
    assistance_dogs:
      careful: true
      words: guide dog; assistance dog; service dog; service animal; support animal; hearing dog; seeing eye dog
      near: accessibility
      says: can I bring my guide dog
    ground_floor:
      columns: ground_floor; downstairs
      words: ground floor; downstairs; stairs; no stairs; manage stairs
      says: is there a room on the ground floor; is it up a flight of stairs
    lift:
      words: elevator; a lift
      says: lift; is there a lift; do I have to take the stairs to my floor
    toilets:
      words: toilet; restroom; loo; washroom
      says: are there public bathrooms; where is the bathroom
    neutral_toilets:
      words: gender neutral
      says: are there unisex restrooms

  family:
    children:
      words: kid; child; children; family friendly; toddler; families; little ones; year old; baby; babies; infant; grandchildren; grandkids; youngster; teenager
      says: kid friendly; is it good for children; can I bring my kids; are babies welcome; is it suitable for a five year old; would my son enjoy it; can I take my daughter; is it ok for the whole family; will youngsters like it; I am coming with my little boy and girl; is it fun for young ones
    high_chairs:
      words: high chair; highchair; booster seat
      says: is there a seat for a baby
    baby_changing:
      words: baby changing; changing table; nappy; diaper; breastfeeding
      says: where can I change my baby
    pushchairs:
      words: pushchair; stroller; pram; buggy
      says: is there room for a pram
    childcare:
      words: babysitting; childcare; creche; kids club; babysitter
      says: can someone look after the children
    playground:
      words: playground; play area; soft play
      says: is there somewhere for the kids to play
    indoors:
      words: indoor; under cover
      says: is it inside; is it covered; does it have a roof
    cash_machine:
      words: atm; cash machine; cashpoint; currency exchange
      says: where can I get money out
    lost_property:
      words: lost property; lost and found
      says: I left something behind; did anyone hand in my umbrella; I think I forgot my scarf there
    safety:
      words: security; cctv; lifeguard; first aid
      says: is the area safe; is it safe at night
    hygiene:
      words: covid; mask; hygiene
      says: how clean is it; do you sterilise your tools

  clubs:
    equipment:
      words: equipment; racket; racquet; gear
      says: can I hire equipment; do you lend rackets and balls; do I need my own kit; are mats provided; can I rent shoes
    what_to_bring:
      says: what should I bring; do I need to bring anything; how should I prepare; is there anything I need to do beforehand
    showers:
      words: shower; changing room
      says: is there somewhere to get changed; can I wash afterwards
    lessons:
      words: lesson; coaching; classes; tuition; personal trainer
      says: can someone teach me; do you run courses
    beginners:
      words: beginner; novice; first timer; never done; never tried; never been in; never been on; any experience; no experience
      says: do I need any experience; I have never done it before; what level is it; it is my first time, is that a problem
    floodlights:
      words: floodlight; floodlit
      says: lights; can we play after dark; are the courts lit
    surface:
      words: surface; clay; astroturf
      says: what are the courts made of; is it grass or hard court
    guests:
      words: spectator
      says: can I bring a friend along; can someone come with me; can people watch; can I bring a guest

  care:
    patch_test:
      careful: true
      words: patch test; skin test; allergy test; allergic to dye; allergic to hair dye; ppd
      says: do I need a test before having my hair coloured
    latex:
      careful: true
      words: latex
      says: do you use latex free gloves
    pregnancy:
      careful: true
      words: pregnant; pregnancy; prenatal
      says: is it safe when expecting a baby
    consultation:
      words: consultation
      says: can I talk it through with someone first; can I get advice before I decide
    products:
      words: products; brand; cruelty free
      says: what shampoo do you use; can I buy what you use
    unisex:
      words: unisex
      says: is it for both men and women; do you take male and female clients; do you do men too
    hair_types:
      words: afro; curly; textured hair
      says: do you know how to cut my type of hair
    bridal:
      words: bridal; wedding hair; bride
      says: can you do hair and makeup for my wedding
    home_visits:
      words: home visit; house call
      says: can you come to my home; are you mobile
    remote:
      words: video call; telehealth; zoom; online appointment; online session
      says: can I be seen remotely; do you do appointments by phone
    referral:
      words: referral; referred
      says: do I need a letter from my doctor
    new_patients:
      words: new patient; new client; register
      says: are you taking people on; how do I sign up with the practice
    emergencies:
      words: emergency; urgent; out of hours
      says: can I be seen straight away; what do I do if I am in pain at night
    prescriptions:
      words: prescription; medication; pharmacy
      says: can I get my medicine renewed
    results:
      words: test results; x ray
      says: when will my results be back
    pain:
      words: hurt; painful; anaesthetic; anesthesia; sedation
      says: will I feel anything; I am a nervous patient
    aftercare:
      words: aftercare; recovery; side effects
      says: what should I avoid afterwards; can I drive after it
    cosmetic:
      words: cosmetic; whitening; veneers; botox
      says: do you offer cosmetic treatments
    practitioner_gender:
      words: female doctor; female therapist; male therapist; male doctor; chaperone
      says: can I be seen by a woman
    privacy:
      words: confidential; privacy; gdpr
      says: what do you do with my data

  elsewhere:
    jobs:
      words: job; hiring; vacancies for staff; apprenticeship
      says: can I work for you; where do I send my cv
    complaints:
      words: complaint; complain; feedback
      says: I was unhappy with my visit
    history:
      words: history; founded
      says: who owns the place; when was it built; how long have you been in business; who is the chef
    bad_weather:
      words: bad weather; rain; raining; tipping it down; chucking it down; pouring; wet weather; snows; windy; storm
      says: what if it rains; what happens in bad weather; does it go ahead in the rain; do you still run when it is wet
    pets:
      words: pet; animal
      says: pet friendly; are animals allowed; can I bring my pet; my furry friend; four legged friends
      near: dogs; other_pets
    other_pets:
      words: cat; kitten; rabbit; parrot; hamster; ferret
      says: can I bring my cat; are cats allowed; cats welcome
      near: pets
    dogs:
      near: pets
      words: dog; puppy; pooch; doggy; pup; spaniel; labrador; terrier; poodle; retriever; collie; beagle; dachshund; bulldog; whippet; greyhound; lurcher; pug; chihuahua; husky; cockapoo; labradoodle; alsatian; staffy; staffie; corgi; schnauzer; rottweiler; doberman; westie; cavapoo; dalmatian; german shepherd; jack russell; puppies; canine
      says: dog friendly; dogs welcome; can I bring my dog; can my labrador come; is my spaniel welcome; can we take our terrier; can I bring a poodle; we have a greyhound; can our collie stay

  travel:
    parking:
      words: parking; car park; park my car; park the car; garage; i park; we park; to park
      says: is there parking; where can I park; where do I leave the car; how much is parking; is parking free; we are driving is there a space; somewhere to put the car; is there a place for my vehicle; is there a lot
    valet:
      words: valet; valet parking
      near: parking
      says: will someone park the car for me
    bike_parking:
      words: bike; bicycle; bike parking; bicycle parking; cycle parking; park my bike; park my bicycle; bike rack; parking for bikes; parking for my bike; parking for bicycles; to park my bike; i park my bike; biking; cycling
      says: where can I lock my bike; is there somewhere to leave a bicycle
    bike_hire:
      words: bike rental; bike hire; rent a bike; hire a bike; rent bikes; bicycle rental
      says: can we borrow bicycles
    ev_charging:
      words: ev; electric car; electric vehicle; tesla; charging point; charging station; car charger
      says: ev charging; can I charge my car; somewhere to plug in the car
    shuttle:
      words: shuttle; airport transfer; airport pickup
      hints: the airport
      says: can you pick us up from the airport; is there transport to the terminal; do you offer transfers
    car_hire:
      words: car hire; car rental; rent a car
      says: can I hire a car there
    luggage:
      words: luggage; baggage; suitcase; bags
      says: can I leave my bags; do you have luggage storage; can you hold our things after check out
    lockers:
      words: locker; cloakroom; coat check
      says: where can I leave my coat; somewhere to keep my things

  rooms:
    check_in:
      words: check in; checkin; checking in
      columns: check_in; checkin
      says: what time is check in; when can we get into the room; how early can we arrive; from what time is the room ready; can I check in early; can we arrive late at night; when can I get the keys; what is the earliest we can turn up at the hotel
    check_out:
      words: check out; checkout; checking out
      columns: check_out; checkout
      says: what time is check out; when do we have to leave the room; can I have a late checkout; by when must we vacate; what time do we need to be out; how late can we keep the room on the day we leave
    front_desk:
      words: front desk; reception; receptionist
      says: is reception open 24 hours; is anyone on duty at night; is the desk always staffed; is someone in the lobby late at night
    concierge:
      words: concierge
      says: can someone arrange tickets and tours for us
    room_types:
      words: room type; suite; king bed; queen bed; twin beds; double bed; family room; single room
      says: what kinds of room are there; what beds do they have; what size are the beds; do you have connecting rooms
    room_count:
      columns: rooms
      says: number of rooms; how many rooms does it have; how big is the hotel
    sleeps:
      columns: sleeps
      hints: sleep; sleeps; bigger; biggest; larger; largest; smaller; smallest
      says: how many does it sleep; a bigger one; the biggest; a smaller one; the smallest; how many people does a room sleep; how many can share a room; guests per room
    extra_bed:
      words: extra bed; rollaway; sofa bed; additional bed; roll away; spare bed
      says: can you put another bed in the room
    cot:
      words: cot; crib
      near: extra_bed
      says: is there a bed for a baby
    wifi:
      columns: internet; wifi
      words: wifi; wi fi; internet; wireless; broadband; why fi; wife i; wi fy
      says: is there free wifi; can I get online; what's the wifi password; can I connect my laptop; is there a network connection
    air_conditioning:
      words: air conditioning; air conditioned; aircon; air con; ac; a c; air conditioner
      says: are the rooms kept cool; is there cooling in summer; is there temperature control; is there cold air in the room
    heating:
      words: heating; heated rooms; heater; rooms heated
      says: are the rooms warm in winter; is there heat in the room
    smoking:
      words: smoking; smoke; vape; vaping; cigarette; smoker; cigar; nonsmoking
      says: is there a smoking area; are the rooms non smoking; can I light up
    housekeeping:
      words: housekeeping; maid; house keeping; room cleaning
      says: how often are the rooms cleaned; is there daily cleaning; will someone make up the room
    room_service:
      words: room service
      says: can I have food brought to my room; in room dining
    laundry:
      words: laundry; washing machine; washer; launderette
      near: dry_cleaning
      says: can I wash my clothes; is there somewhere to do washing
    dry_cleaning:
      words: dry cleaning; dry cleaned; dry clean
      near: laundry
      says: can I get a suit cleaned
    iron:
      words: iron; ironing
      says: can I press my shirt
    kitchen:
      words: kitchenette; microwave; self catering; stove
      says: does the room have a kitchen; can we cook our own meals
    fridge:
      words: fridge; refrigerator; minibar; mini bar
      says: can I keep things cold in the room
    kettle:
      words: kettle; coffee maker; coffee machine
      says: can I make tea or coffee in the room
    bathroom:
      words: en suite; ensuite; private bathroom; own bathroom; own loo; own toilet; private toilet; bathtub; bath; shared bathroom
      says: does the room have its own bathroom
    toiletries:
      words: toiletries; hairdryer; hair dryer
      says: is shampoo provided; is there soap
    towels:
      words: towel; linen; bedding; robe
      says: do I need to bring a towel
    safe:
      words: safe deposit; safety deposit box; valuables; room safe
      says: is there a safe in the room
    balcony:
      words: balcony
      says: does the room have its own outside space
    wake_up:
      words: wake up call
      says: can you wake me in the morning
    meetings:
      words: meeting room; conference; banquet; business centre; business center; meeting facilities
      says: is there somewhere to hold a meeting; can I print documents
    working:
      words: power outlet; socket; plug socket
      says: is it a good place to work; can I charge my phone

  leisure:
    pool:
      words: pool; swim; swimming; swimming pool
      says: is there a pool; can we go for a dip; can I do some lengths; is the pool heated
    gym:
      words: gym; fitness; work out; workout; treadmill; exercise; weight room; weights
      says: is there a fitness centre; can I lift weights; somewhere to train
    spa:
      words: spa; wellness
      says: can I get a massage there; are there spa treatments; somewhere to be pampered
    sauna:
      words: sauna; steam room
      says: is there a sauna
    hot_tub:
      words: hot tub; jacuzzi; whirlpool
      says: is there a hot tub
    beach:
      words: beach; beachfront
      says: is it on the seafront
    garden:
      words: garden; grounds
      says: is there a garden to walk in
    games:
      words: pool table; billiards; darts; games room; board games; arcade; quiz
      says: are there games to play
    golf:
      words: golf
      says: is there a golf course
    tours:
      words: tour; guided tour; audio guide
      says: is there a guide to show us round
    photography:
      words: photography; photo; camera; filming; drone; tripod
      says: can I take pictures
    gift_shop:
      words: gift shop; souvenir
      says: is there a shop
    events:
      words: exhibition; exhibit
      says: what's on at the moment; are there any special events
    weather:
      words: weather; forecast
      says: what's the temperature outside; will it be sunny tomorrow
    clock:
      says: what time is it; what time zone are you in; set an alarm
    assistant:
      says: are you a robot; who are you; how are you; how old are you; tell me a joke; what can you do; what's your name; who made you; do you have any hobbies
    banking:
      words: bank account; credit score; credit limit; interest rate; exchange rate; mortgage
      says: what's my balance; transfer money between my accounts; when is my bill due; my card was declined; how much tax do I owe; I lost my credit card
    cooking:
      words: recipe; calories
      says: how do I cook rice; how long do I bake a chicken; what can I use instead of butter
    motoring:
      words: tire; tyre; oil change; traffic
      says: how much fuel do I have; how do I jump start my car
    abroad:
      says: do I need a visa to travel abroad; what plug do they use in spain; how many air miles do I have
    trivia:
      says: what is the capital of france; who won the game last night; what is ten times five; how do you spell that word; how do you say hello in italian; what's in the news; play some music; what does this word mean
