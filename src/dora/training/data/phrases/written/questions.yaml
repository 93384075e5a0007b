# Customers' questions to restaurants, hotels and other trades, alone or beside an order or a yes; model-written and model-labelled.
- scenes: site site told
  domains: restaurant
  turns: |
    [asked:corkage]?{+amenity}{+price}
    is the [asked:chicken halal]{+amenity}
    Do y'all have [asked:booster seats]?{+amenity}
    r [asked:trainers allowed]{+amenity}
    Is the [asked:terrace heated]?{+amenity}
    any [asked:alcohol free beer] on tap{+amenity}
    do you [asked:split checks]{+amenity}
    Is [asked:service included]?{+amenity}{+price}{+covers}
    whats the [asked:soup of the day]{+amenity}
    My father has rather a small appetite these days. Might he be permitted to [asked:order from the children's menu]?{+amenity}
    We went somewhere last month that charged us £3 a head to slice our own cake. Do you have a [asked:cakeage fee]?{+amenity}{+price}
    I've got coeliac disease and got caught out recently, so are the chips done in a [asked:separate fryer]?{+amenity}
    If I book for ten and only seven show up, do we get [asked:charged for the empty seats]?{+amenity}{+price}{+forfeit}
    Does the set menu [asked:include coffee] or is that on top?{+amenity}{+price}{+covers}
    Excuse me, in your restaurant is possible to eat [asked:without pork]?{+amenity}
    Grandad struggles with his hearing aids in busy places, [asked:how loud] does it get in there?{+amenity}
    how long do we [asked:get the table for]{+amenity}
    Is there an [asked:automatic gratuity] on larger parties?{+amenity}{+price}{*covers}
    We'll be coming straight off the hills so will [asked:muddy boots] be frowned upon?{+amenity}
    can [asked:[*age:under 18s] sit in the bar] after 9{+amenity}
    What happens to outdoor tables [asked:if it chucks it down]?{+amenity}
    Does everybody at the table [asked:have to take the tasting menu]? My husband would sooner have a steak.{+amenity}
    hiya, will you be [asked:showing the rugby]{+amenity}{*greet}
    Is the bottomless brunch [asked:prosecco only] or cocktails too{+amenity}{*price}{*covers}
    I'm organising the office do and people are hopeless at replying. When would you need the [asked:pre-orders] by?{+amenity}
    Are the [asked:toilets on the ground floor]?{+amenity}
    could you [asked:warm up a baby bottle] if we asked{+amenity}
    Where does your [asked:beef come from]?{+amenity}
    Do you [asked:take walk-ins] or is it reservation only?{+amenity}
    Not good with heat at all lol. Can the curries be [asked:made mild]?{+amenity}
    Is there a [asked:minimum spend] for the private room, and does drink count towards it?{+amenity}{+price}
    can we [asked:take leftovers home]{+amenity}
    Would a gentleman be expected to [asked:wear a jacket and tie]?{+amenity}
    My sister sent me a gift card ages ago and I just found it in a drawer, do they [asked:expire]?{+amenity}
    do u cook with [asked:peanut oil]{+amenity}
    Can we [asked:just have drinks] without eating?{+amenity}
    roughly [asked:how much a head] for three courses{?pricerange}{+price}
    We're students so be honest, is it [asked:expensive]?{?pricerange}{+price}
    What do [asked:mains go for]?{?pricerange}{+price}
    I am treating my in-laws and would like to avoid a nasty surprise. What should I [asked:expect to spend]?{?pricerange}{+price}
    [asked:how much] is the carvery{?pricerange}{+price}
    Could you tell me the [asked:cost of the afternoon tea], please?{?pricerange}{+price}
    what time does the [asked:kitchen close] {day}{?openhours}{+hours}
    Are you [asked:serving food] on {day}?{?openhours}{+hours}
    when's [asked:last orders]{?openhours}{+hours}
    The show doesn't finish until late. Will you [asked:still be open] at {time:10.30pm}?{?openhours}{+hours}
    Do you [asked:shut between lunch and dinner]?{?openhours}{+hours}
    you guys [asked:open for breakfast] {day:tomorrow}?{?openhours}{+hours}
    Have you a [asked:vegan menu], and is there anywhere to [asked:park]?{+amenity}{?parking}
    [asked:dogs ok]? and what time do you [asked:close]{+amenity}{?openhours}{+hours}
    Two things: [asked:how pricey] is it and is there a [asked:dress code]{?pricerange}{+amenity}{+price}
    [asked:Where] exactly are you, and can you get a [asked:double buggy through the door]?{?address}{+amenity}
    Do you have [asked:high chairs]? Also [asked:baby changing]?{+amenity}
    What are your [asked:hours] on {day} and what's a [asked:typical bill] come to?{?openhours}{?pricerange}{+price}{+hours}
    Table for {people} on {day} at {time} please. Do you do [asked:gluten free pasta]?{+book}{+amenity}
    Can I get a reservation {day} for {people}, and is there [asked:valet parking]?{+book}{?parking}
    We'd like to come {day} at {time}, there's {people} of us. Are we allowed to [asked:bring our own wine]?{+book}{+amenity}
    do you take [asked:amex]? either way put us down for {time} {day}{+amenity}{+book}
    Anything free {day} around {time}? And is the [asked:garden open] yet?{+availability}{+amenity}
    Book {people:me and my mum} in for {day} pls, is there a [asked:pensioners discount] btw{+book}{+amenity}{+price}
    I should like to reserve for {people} on {day}. Would you kindly tell me whether a [asked:deposit] is required?{+book}{+amenity}{+price}
    Have you room for {people} {day:tonight}, and how late are you [asked:open]?{+availability}{?openhours}{+hours}
    dinner for {people} at {time} please, [note:one is allergic to shellfish]. do you have an [asked:allergen sheet]?{+book}{+amenity}
    We have a table on [was:{~day}] already. Is it alright to [asked:put up balloons]?{+has_booking}{+amenity}
    I'm booked in at [was:{~time}], just wondering where to [asked:leave the car]{+has_booking}{?parking}
    Not booking yet, only want to know if the [asked:specials change daily]{+hold}{+amenity}
    Is there a [asked:fee for no-shows] on tables?{+amenity}{+price}{+forfeit}
    [asked:How much] do you take off the card [asked:if we don't turn up]?{+amenity}{+price}{+forfeit}
    If the sitter bails and we have to [asked:cancel the table same day], what does that cost us?{+amenity}{+price}{+forfeit}
    how long will you [asked:hold a table if we're late]{+amenity}
    Does the roast [asked:come with yorkshires] whichever meat you pick?{+amenity}{*price}{*covers}
    I'll be on my own with a book. Is it the sort of place where [asked:dining alone] feels odd?{+amenity}
    what's the [asked:charge for bringing a bottle]{+amenity}{+price}
- scenes: site site told
  domains: hotel
  turns: |
    is [asked:breakfast included]{+amenity}{+price}{+covers}
    Is there a [asked:lift]?{+amenity}
    [asked:hairdryers] in the rooms?{+amenity}
    do u have [asked:aircon]{+amenity}
    What time is [asked:checkout]?{+amenity}
    Any [asked:resort fees] I should know about?{+amenity}{+price}{*covers}
    Is the [asked:pool indoors]?{+amenity}
    do you run an [asked:airport shuttle]{+amenity}
    Our flight lands at six in the morning and we'll be wrecked. Can we [asked:drop our bags] before the room is ready?{+amenity}
    I need to keep insulin cold, so does every room have a [asked:fridge]?{+amenity}
    My wife is a very light sleeper. Do you get much [asked:noise from the road] at night?{+amenity}
    What if we [asked:arrive after midnight], will anybody be there to let us in?{+amenity}
    Do you [asked:charge extra for dogs]?{+amenity}{+price}{*covers}
    [asked:how much] is [asked:late checkout]{+amenity}{+price}
    Please, the [asked:city tax] is inside the price or I pay it separate?{+amenity}{+price}{+covers}
    We are cycling coast to coast and the bikes weren't cheap. Is there somewhere [asked:secure to lock them] overnight?{+amenity}
    I'm 19, am I [asked:[age:old enough] to check in] by myself?{+amenity}
    Are the twins [asked:zip and link] or proper singles{+amenity}
    Do you put a [asked:hold on my card] for incidentals?{+amenity}{*price}
    Would it be in order for a friend who lives locally to [asked:join us for breakfast]?{+amenity}
    are the [asked:pillows feather]{+amenity}
    Mum can't climb into a bath any more. Have any of the rooms got a [asked:walk-in shower]?{+amenity}{+among}
    If we [asked:leave a night early] do we get that night refunded?{+amenity}{+price}{+forfeit}
    Is the rate [asked:per room or per person]?{?price}{*amenity}{+price}{*covers}
    My company is paying, so can you do a [asked:VAT invoice] in their name?{+amenity}
    can i get a [asked:parcel delivered] to reception{+amenity}
    What does [asked:half board cover] exactly?{+amenity}{+price}{+covers}
    Is there a [asked:minimum stay] in August?{+amenity}
    I read a review that mentioned scaffolding. Is the [asked:building work] finished now?{+amenity}
    do guests get to [asked:use the spa for free]{+amenity}{+price}{+covers}
    Can the dog be [asked:left in the room] while we eat?{+amenity}
    do you accept [asked:stag groups]{+amenity}
    We're running the marathon and need to be out by 6. Could you do a [asked:packed breakfast]?{+amenity}
    [asked:how far is the beach] on foot{+amenity}
    Up to [age:what age] do [asked:children stay free]?{+amenity}{+price}
    Do you have [asked:connecting rooms] at all?{+amenity}{*among}
    what are your [asked:nightly rates]{?pricerange}{+price}
    [asked:How much] is a room, ballpark?{?pricerange}{+price}
    I haven't stayed with you since before the pandemic. What do you [asked:charge] nowadays?{?pricerange}{+price}
    What would {stay} nights [asked:cost] for {people}?{?pricerange}{*availability}{+price}{+total}
    [asked:price] for one person bed and breakfast pls{?pricerange}{+price}
    What hours is the [asked:front desk open]?{?openhours}{*amenity}{+hours}
    Are you [asked:open] over {day:Christmas}?{?openhours}{+hours}
    We're towing a small trailer, will it fit in your [asked:car park]?{?parking}{*amenity}
    is [asked:parking] free for guests{?parking}{+price}{*covers}
    I have video calls all day. Is there [asked:wifi] in the bedrooms, and a proper [asked:desk]?{?internet}{+amenity}
    When is [asked:check in] and where do we [asked:park]?{+amenity}{?parking}
    [asked:How much] per night and does that [asked:include breakfast]?{?pricerange}{+amenity}{+price}{+covers}
    Is there a [asked:gym]? What about [asked:laundry]?{+amenity}
    Could I have your [asked:address] for my visa form, and do you issue [asked:confirmation letters]?{?address}{+amenity}
    Room for {people} from {day}, {stay} nights please. Is there a [asked:kettle] in it?{+book}{+amenity}
    I'd like to stay {day} for {stay} nights. What's the [asked:cancellation policy]?{+book}{+amenity}{*price}{*forfeit}
    any vacancies {day}? also do you allow [asked:cats]{+availability}{+amenity}
    Do you have [asked:EV chargers]? We want to book {stay} nights starting {day}.{+amenity}{+book}
    Please reserve a room for {people:my husband and myself} on {day}, and let me know [asked:what it comes to].{+book}{?pricerange}{+price}{+total}
    need a bed {day:tonight}, is there [asked:parking] for a van{+book}{?parking}
    Would you have space for {people} for {stay} nights, and is it [asked:walkable to the station]?{+availability}{+amenity}
    We're staying with you from [was:{~day}]. Are [asked:pool towels provided]?{+has_booking}{+amenity}
    I've a room booked and I'm not cancelling, I only want to know the [asked:last day I could cancel] for free.{+has_booking}{+amenity}{*hold}{+price}{+forfeit}
    If the [asked:ferry is cancelled] and we can't get across, do we still pay for the room?{+amenity}{+price}{+forfeit}
    is the [asked:first night charged] if you're a no show{+amenity}{+price}{+forfeit}
    What's the [asked:fee for a lost key]?{+amenity}{+price}
    Are your rates [asked:refundable]?{+amenity}{+price}{+forfeit}
    how much would I [asked:lose if I cancelled] the room a week out{+amenity}{+price}{+forfeit}
- scenes: site site told
  domains: business
  turns: |
    Do I need a [asked:patch test] first?{+amenity}
    is the [asked:car manual or automatic]{+amenity}
    Are [asked:wetsuits provided]?{+amenity}
    any [asked:weight limit] for the horses{+amenity}
    Do you see [asked:NHS patients]?{+amenity}{*offers}
    is [asked:mileage unlimited]{+amenity}
    do you [asked:numb it first]{+amenity}
    Do I get to [asked:keep the pot] I make?{+amenity}
    Is the [asked:hot tub private]?{+amenity}
    Do your cleaners [asked:bring their own products]?{+amenity}
    is there a [asked:call out charge]{+amenity}{+price}
    Are you [asked:Gas Safe registered]?{+amenity}
    can i [asked:wear glasses under the helmet]{+amenity}
    Are the rooms [asked:actually locked]?{+amenity}
    I'm 14 weeks pregnant and my back is killing me. Is massage [asked:safe in pregnancy]?{+amenity}
    Our rescue lurcher is terrified of dryers. Can he be [asked:towel dried] instead?{+amenity}
    My son is [age:seven] but tall for his age, would he be [asked:allowed on the karts]?{+amenity}
    I haven't touched a piano since 1985. Do you [asked:teach older adults] or is it all schoolchildren?{+amenity}{*offers}
    If the car [asked:fails its MOT], is the retest free?{+amenity}{+price}{*covers}
    What happens if we go out and [asked:don't see any whales]?{+amenity}
    Supposing the wind gets up and the [asked:balloon can't fly], are we refunded or given another date?{+amenity}{+price}{*forfeit}
    I'm on blood thinners, does that [asked:rule out acupuncture]?{+amenity}
    Does the shoot [asked:include the digital files] or do we buy those after?{+amenity}{+price}{+covers}
    Our cat's booster is about a month overdue. Do you insist on [asked:up to date vaccinations]?{+amenity}
    I have licence from Brazil. You [asked:accept foreign licence] for rent the van?{+amenity}
    can't touch my toes to save my life, is the class [asked:ok for total beginners]{+amenity}
    Do I need a [asked:referral from my doctor] to see the physio?{+amenity}
    Will I be able to [asked:drive home after the eye drops]?{+amenity}
    If you open up the laptop and [asked:can't fix it], do I still have to pay?{+amenity}{+price}
    We have a woodburner that hasn't been swept in years. Does it [asked:make much mess]?{+amenity}
    Is [asked:shoe hire included] with the lane?{+amenity}{+price}{+covers}
    One of our hens doesn't drink. Can she [asked:come along to the tasting] without paying full whack?{+amenity}{+price}
    Does the bouncy castle [asked:need to go on grass]?{+amenity}
    Are your tutors [asked:DBS checked]?{+amenity}
    Do the movers [asked:take beds apart] or should we do that ourselves?{+amenity}{*offers}
    i've got 4c hair and been turned away before, has anyone there got [asked:experience with afro hair]{+amenity}{*offers}{*staff}
    Is there a [asked:toilet on the boat]?{+amenity}
    I am eighty-one and use a stick. Is there [asked:a great deal of walking] on the tour?{+amenity}
    do the cabins [asked:come with bedding]{+amenity}
    Is [asked:chalk allowed] on the wall?{+amenity}
    Do paintballs [asked:leave bruises]? asking for a nervous [age:12 year old]{+amenity}
    Can I [asked:stay with my rabbit] while the vet does it?{+amenity}
    Is what I tell the counsellor [asked:confidential], or does it go on my medical record?{+amenity}
    Does the studio have a [asked:drum kit] or do we lug ours over?{+amenity}
    Do you bill [asked:Delta Dental] directly?{+amenity}{*price}
    what if i [asked:get a puncture] halfway round{+amenity}
    Should I [asked:shave before] laser or leave it?{+amenity}
    How soon after diving is it [asked:safe to fly]?{+amenity}
    I'm at work all day. Does someone [asked:have to be home] while you do the gutters?{+amenity}
    Is the [asked:touch-up free] if the ink fades?{+amenity}{+price}{*covers}
    Do we [asked:eat what we cook] at the end?{+amenity}
    can parents [asked:watch from poolside]{+amenity}
    Can you [asked:rent clubs] there, left handed ones?{+amenity}{*offers}
    It was my grandmother's dress and the lace is very fragile. Do you [asked:work on vintage gowns]?{+amenity}{+offers}
    Are [asked:swimsuits compulsory] in the sauna?{+amenity}
    Do you give a [asked:courtesy car] while mine's in?{+amenity}
    What paperwork should I [asked:bring to the notary]?{+amenity}
    is the spray you use [asked:harmful to pets]{+amenity}
    How many people does the [asked:meeting room seat]?{+amenity}
    Are the courts [asked:floodlit]?{+amenity}
    [asked:How much] is a [wanted:[term:skin fade]]?{?price}{+price}
    [wanted:[term:gel manicure]] [asked:price]{?price}{+price}
    what do you [asked:charge] to [wanted:tune an upright piano]{?price}{+price}
    My boiler's due and money is a bit tight this month. What does an [wanted:[term:annual service]] [asked:cost]?{?price}{+price}
    What would it [asked:set me back] to [wanted:have my cockapoo clipped]?{?price}{+price}
    Might I enquire as to your [asked:fee] for an [wanted:[term:initial consultation]]?{?price}{+price}
    [asked:hw much] 4 [wanted:[term:lash lift]]{?price}{+price}
    What's your [asked:hourly rate]?{?price}{+price}
    [asked:How much] would the [wanted:[term:sunset cruise]] be for {people}?{?price}{+price}{*total}
    Dropped it on the patio this morning like an idiot. [asked:how much] to [wanted:get my phone screen fixed]{?price}{+price}
    I want know the [asked:price] of [wanted:[term:private lesson]] please{?price}{+price}
    Can you give me a rough [asked:quote] for [wanted:cleaning three carpets]?{?price}{+price}
    [asked:cost] of a [wanted:[term:double kayak]]?{?price}{+price}
    The place I used to go has gone up to ninety dollars. What are you [asked:asking] for a [wanted:[term:Swedish massage]]?{?price}{+price}
    what does the [wanted:[term:shepherd's hut]] [asked:go for] per night{?price}{+price}
    [asked:How long] does [wanted:[term:balayage]] take?{?duration}
    I'd be nipping out on my lunch break, so [asked:how long] is an [wanted:[term:eye test]]?{?duration}
    [asked:how many hours] is the [wanted:[term:ghost walk]]{?duration}
    We've a train to catch afterwards. [asked:How much time] should we allow for the [wanted:[term:distillery tour]]?{?duration}
    Is a [wanted:[term:driving lesson]] [asked:one hour or two]?{?duration}
    [asked:how long] will u need the car for a [wanted:[term:full valet]]{?duration}
    Roughly [asked:how long] would it take to [wanted:get my ears pierced]?{?duration}
    What's the [asked:length] of the [wanted:[term:reformer class]]?{?duration}
    [asked:How much] is a [wanted:[term:scale and polish]] and [asked:how long] does it take?{?price}{?duration}{+price}
    [wanted:[term:hot stone massage]] - [asked:how long], [asked:how much]?{?duration}{?price}{+price}
    What does the [wanted:[term:taster flight]] [asked:cost], and is there an [asked:[age:age limit]]?{?price}{+amenity}{+price}
    [asked:How long] is the [wanted:[term:sourdough workshop]] and do we get [asked:lunch]?{?duration}{+amenity}
    [asked:how much] are [wanted:[term:acrylics]] and are you [asked:open] {day}{?price}{?openhours}{+price}{+hours}
    Do you [asked:supply the bows], and [asked:where] is the range?{+amenity}{?address}
    Could you tell me the [asked:price] of a [wanted:[term:wheel alignment]], and whether I may [asked:wait on the premises]?{?price}{+amenity}{+price}
    What's [asked:included] in the [wanted:[term:bridal package]]?{+amenity}{+price}{+covers}
    does the [wanted:[term:full groom]] [asked:cover nails and ears]{+amenity}{+price}{+covers}
    Is the [wanted:[term:chemical peel]] [asked:alright for rosacea]?{+amenity}
    Would the [wanted:[term:gorge scramble]] be [asked:too much for a [age:nine year old]]?{+amenity}
    With the [wanted:[term:party package]] do you [asked:do the food] or do we bring it?{+amenity}{*price}{*covers}
    I'd like a [wanted:[term:beard trim]] {day} at {time}. Is it [asked:cash only]?{+book}{+amenity}
    Book me a [wanted:[term:sports massage]] for {day} please, and [asked:how much] will that be?{+book}{?price}{+price}{*total}
    can i get {people} on the [wanted:[term:beginner surf lesson]] {day}, do we need to [asked:bring towels]{+book}{+amenity}
    I need to [wanted:get my brakes looked at] {day} [time:morning]. [asked:How long] does that usually take?{+book}{?duration}
    Is the [wanted:[term:lakeside lodge]] free {day} for {stay} nights, and can we [asked:have a campfire]?{+availability}{+amenity}
    When's your next opening for a [wanted:[term:hygienist visit]], and what's the [asked:cost]?{+soonest}{?price}{*availability}{+price}
    Any slots {day} [time:after 5]? Also is there somewhere to [asked:get changed]{+availability}{+amenity}
    Do you do [asked:student discount]? Want to book a [wanted:[term:cut and finish]] for {day}{+amenity}{+book}{+price}
    Put {people:my daughter and me} down for [wanted:[term:candle making]] at {time}. Should we [asked:wear old clothes]?{+book}{+amenity}
    Please book the [wanted:[term:padel court]] {day} {time}. Is there [asked:parking] on site?{+book}{?parking}
    What [asked:services] do you offer, and do you do [asked:home visits]?{+list}{+amenity}{*offers}
    I've got a tattoo booked [was:{~day}]. Can I [asked:have a drink the night before]?{+has_booking}{+amenity}
    My appointment's at [was:{~time}], [asked:how long] will I be there? Need to tell my boss{+has_booking}{?duration}
    We're booked on the rafting [was:{~day}] and the forecast is grim. Does it [asked:still run in thunder]?{+has_booking}{+amenity}
    Biscuit is booked in to board with you, should I [asked:send his own food]?{+has_booking}{+amenity}
    What do you [asked:charge for a missed appointment]?{+amenity}{+price}{+forfeit}
    how much is it if i [asked:cancel a lesson the night before]{+amenity}{+price}{+forfeit}
    What's the [asked:late fee] if the van comes back an hour over?{+amenity}{+price}
    How big is the [asked:damage deposit] on the campervan?{+amenity}{+price}
    If my child is poorly and [asked:misses a class], can we make it up another week?{+amenity}
    [asked:How long do results last], typically?{+amenity}
    how long is the [asked:warranty on repairs]{+amenity}
    How long before I can [asked:shower after a spray tan]?{+amenity}
    Only pricing things up at the moment, [asked:how much] is a [wanted:[term:newborn shoot]]?{+hold}{?price}{+price}
- scenes: site told answered asking
  domains: restaurant hotel business
  turns: |
    [asked:cancellation fee]?{+amenity}{+price}{+forfeit}
    is it [asked:free to cancel]{+amenity}{+price}{+forfeit}
    How much is the [asked:no-show charge]?{+amenity}{+price}{+forfeit}
    whats it [asked:cost to cancel]{+amenity}{+price}{+forfeit}
    Do I [asked:pay anything if I can't come]?{+amenity}{+price}{+forfeit}
    How late can I [asked:cancel without a penalty]?{+amenity}{+price}{+forfeit}
    My shifts change at the drop of a hat. If I had to [asked:pull out the day before], would I be out of pocket?{+amenity}{+price}{+forfeit}
    Is there a [asked:charge for rescheduling]?{+amenity}{+price}{+forfeit}
    What is the position regarding [asked:refunds in the event of illness]?{+amenity}{+price}{+forfeit}
    say i book and then [asked:forget to turn up], what happens{+amenity}{*price}{*forfeit}
    If I am cancel, the [asked:money is coming back] to me?{+amenity}{+price}{+forfeit}
    Is the [asked:deposit refundable] or just transferable?{+amenity}{+price}{+forfeit}
    My daughter's baby is due any day so we might have to drop everything. How strict are you about [asked:last minute cancellations]?{+amenity}{*price}{*forfeit}
    do u need [asked:24 or 48 hrs notice] to cancel{+amenity}{*price}{*forfeit}
    What if [asked:you have to cancel on us]?{+amenity}
    Will you [asked:ding my card] if we flake?{+amenity}{+price}{+forfeit}
    how much [asked:deposit] do you take{+amenity}{+price}
    Hypothetically, could someone else [asked:go in my place]?{+amenity}
    There's talk of a rail strike. Would you [asked:waive the cancellation fee] if the trains aren't running?{+amenity}{+price}{+forfeit}
    how long do [asked:refunds take] to come through{+amenity}{+price}{*forfeit}
    Does it cost anything to [asked:change the date later on]?{+amenity}{+price}{+forfeit}
    What's the most I'd be [asked:liable for if I cancelled]?{+amenity}{+price}{+forfeit}
    Is there a [asked:booking fee] on top?{+amenity}{+price}{*covers}
    I got stung for fifty quid by another place when my car broke down. Do you [asked:fine people for not showing]?{+amenity}{+price}{+forfeit}
    [asked:apple pay]?{+amenity}
    Do I [asked:pay now or on the day]?{+amenity}{*price}
    Is it [asked:step free]?{+amenity}
    are [asked:guide dogs] welcome{+amenity}
    Does anyone there [asked:speak Spanish]?{+amenity}
    Do you still [asked:accept cheques]? I don't hold with internet banking.{+amenity}
    do you do [asked:blue light discount]{+amenity}{+price}
    My brother uses a power chair that's about 28 inches across. Are your [asked:doorways wide enough]?{+amenity}
    Do you sell [asked:gift certificates]?{+amenity}
    How far ahead do you [asked:take bookings]?{+amenity}
    Why do you need my [asked:card details]?{+amenity}
    Is there a [asked:waiting list] for when people cancel?{+amenity}
    do prices [asked:include tax]{+amenity}{+price}{+covers}
    We don't drive. Which [asked:bus stops nearest] to you?{+amenity}
    My lad's autistic and crowds overwhelm him. When does it tend to be [asked:quietest]?{+amenity}
    Is there a [asked:surcharge for credit cards]?{+amenity}{+price}
    Have you got a [asked:hearing loop]?{+amenity}
    [asked:open] {day}?{?openhours}{+hours}
    What time do you [asked:shut] on {day}?{?openhours}{+hours}
    {day} [asked:hours] pls{?openhours}{+hours}
    Google says you're [asked:closed] {day:Mondays} but your Facebook says otherwise, which is right?{?openhours}{+hours}
    how early do you [asked:open] {day}{?openhours}{+hours}
    Would you be so good as to tell me your [asked:opening times] for {day}?{?openhours}{+hours}
    r u [asked:open] rn{?openhours}{+hours}
    Until which hour you are [asked:working] {day:today}?{?openhours}{+hours}
    I drove past yesterday and it was all dark. Are you [asked:open as normal] {day}?{?openhours}{+hours}
    Are the [asked:hours different] on {day:New Year's Eve}?{?openhours}{+hours}
    When do you [asked:lock up] {day:tonight}{?openhours}{+hours}
    is there a day you're [asked:closed]{?openhours}{+hours}
    Will you be [asked:trading] on {day:Good Friday}?{?openhours}{+hours}
    What's the [asked:parking] like round there?{?parking}
    My husband has a blue badge, is there a [asked:disabled parking bay] near the door?{?parking}{*amenity}
    do i have to [asked:pay to park]{?parking}{+price}
    I'm not from the area. [asked:Which street] are you on?{?address}
    Is there a [asked:number I can ring] if we get lost?{?phone}
    [asked:address] and [asked:opening hours] please{?address}{?openhours}{+hours}
    What's your [asked:phone number], and until when are you [asked:open] {day}?{?phone}{?openhours}{+hours}
    [asked:where] r u and is there [asked:parking]{?address}{?parking}
    Do you take a [asked:deposit], and do I [asked:get it back if I cancel]?{+amenity}{+price}{+forfeit}
    Are you [asked:open] {day}, and can I [asked:pay by card]?{?openhours}{+amenity}{+hours}
    Couple of questions. Is there a [asked:ramp], and how close can we [asked:park]?{+amenity}{?parking}
    Heard you'd moved. What's the [asked:new address], and are my [asked:old vouchers still good]?{?address}{+amenity}
- scenes: told answered
  domains: restaurant hotel business
  turns: |
    and [asked:for kids]?{+amenity}{+echo}
    what about [asked:seniors]{+amenity}{+echo}
    and [asked:dogs]?{+amenity}{+echo}
    [asked:babies] too?{+amenity}{+echo}
    even [asked:if it's an emergency]?{+amenity}{*echo}
    and if we [asked:cancel]?{+amenity}{*price}{*forfeit}{*echo}
    what about [asked:no shows]{+amenity}{*price}{*forfeit}{+echo}
    And [asked:parking]?{?parking}{*echo}
    ok and [asked:wheelchairs]{+amenity}{*echo}
    [asked:cash] as well?{+amenity}{+echo}
    is that [asked:each]?{?price}{*amenity}{+price}
    [asked:with VAT] or without{+amenity}{+price}{+covers}
    and if it's [asked:less than a day's notice]?{+amenity}{*price}{*forfeit}{+echo}
    Does that [asked:apply to groups] as well?{+amenity}{*echo}
    and your [asked:hours] {day}?{?openhours}{+hours}{*echo}
    what about {day}, [asked:open] then?{?openhours}{+hours}{+echo}
    and [asked:closing time]?{?openhours}{+hours}{*echo}
    Right. And [asked:whereabouts] is that?{?address}
    Thanks, that helps. How about [asked:pushchairs]?{+amenity}{*thanks}{+echo}
    Oh that's a shame. Not even [asked:a very small dog] in a carrier?{+amenity}{*echo}
    I see. And should we be [asked:delayed en route], what then?{+amenity}
    hm ok. any [asked:discount for regulars]{+amenity}{+price}
    Good to know, ta. Is that [asked:paid up front]?{+amenity}{*thanks}{*price}
    sorry, I meant for [asked:teenagers], are they allowed{+amenity}{*echo}
    That's not quite what I asked. I want to know whether I'd be [asked:charged for cancelling], not how to do it.{+amenity}{+price}{+forfeit}
    what counts as [asked:a child]{+amenity}
    any [asked:hidden extras]?{+amenity}{+price}{+covers}
    Fair enough. Same [asked:rules in school holidays]?{+amenity}{*echo}
    Lovely, in that case book us in for {day}. Is there a [asked:deposit]?{+book}{+amenity}{+price}
    great, so have you got anything {day}? and can I [asked:use a voucher]{+availability}{+amenity}
    I'll have to talk it over with my partner first. Do you [asked:get booked up quickly]?{+hold}{+amenity}{*availability}
- scenes: told answered
  domains: business
  turns: |
    and [asked:how long] is it{?duration}
    and the [asked:price]?{?price}{+price}
    [asked:how much] for two of them{?price}{+price}{+total}
    and for a [wanted:[term:half head]], [asked:how much]?{?price}{+price}{+echo}
    what about the [wanted:[term:deluxe facial]], [asked:same price]?{?price}{+price}{+echo}
    and [asked:how long] for [wanted:just a tidy up]{?duration}{*echo}
    Does that [asked:include parts]?{+amenity}{+price}{+covers}
    [asked:insurance] on top?{+amenity}{+price}{+covers}
    and [asked:helmets]?{+amenity}{+echo}
    what about [asked:spectators]{+amenity}{+echo}
    Blimey. Can I [asked:pay in instalments]?{+amenity}{*price}
    is it [asked:cheaper if I buy a block of ten]{+amenity}{+price}
    Is that [asked:with the blow dry] or is that separate?{+amenity}{+price}{+covers}
    And does the hour [asked:include the safety briefing]?{+amenity}{*price}{*covers}
    OK that's less than I feared. [asked:How long] would I be in the chair?{?duration}
    and if [asked:the tide's wrong]?{+amenity}{*echo}
    He's a Newfoundland, so about the size of a sofa. Is it [asked:more for big dogs]?{?price}{*amenity}{+price}
    Sounds fair, I'll take one {day} at {time}. Do I need to [asked:bring anything]?{+book}{+amenity}{*affirm}
    so [asked:what's the total] for {people}{?price}{+price}{+total}
    and [asked:x-rays], are they covered in that{+amenity}{+price}{+covers}{*echo}
- scenes: told answered
  domains: restaurant
  turns: |
    and [asked:vegans]?{+amenity}{+echo}
    what about [asked:dairy free]{+amenity}{+echo}
    [asked:inside] too, or only the beer garden?{+amenity}{*echo}
    is that [asked:with wine]{+amenity}{+price}{+covers}
    and [asked:how much] at lunchtime?{?pricerange}{+price}{*echo}
    And the [asked:puddings], are any of those safe for her?{+amenity}{*echo}
    and the bar, when does that [asked:close]?{?openhours}{+hours}{*echo}
    ok and [asked:sesame]?{+amenity}{+echo}
    Does that go for [asked:champagne] as well? We've been saving a bottle since the wedding.{+amenity}{*echo}
    Perfect, {people} for {day} then. Do you have [asked:booths]?{+book}{+amenity}
- scenes: told answered
  domains: hotel
  turns: |
    [asked:with breakfast]?{+amenity}{+price}{+covers}
    and [asked:check out]?{+amenity}{+echo}
    what about a [asked:cot]{+amenity}{+echo}
    is that [asked:per dog or per stay]{+amenity}{+price}
    And [asked:how much] out of season?{?pricerange}{+price}{*echo}
    in [asked:all the rooms] or just some{+amenity}{*among}
    and the [asked:sauna], is that free too?{+amenity}{+price}{*covers}{*echo}
    Does the lift [asked:go to every floor], though? The last place had a further flight at the top.{+amenity}
    ok what about [asked:wifi]{?internet}{*echo}
    That'll do nicely, book us {stay} nights from {day}. Can we [asked:check in early]?{+book}{+amenity}
- scenes: asking
  domains: restaurant business
  turns: |
    {day} I think. What time do you [asked:close]?{?openhours}{*book}{+hours}
    {time}, is there [asked:parking] at that hour?{?parking}{*book}
    {people}. do [asked:babies count]?{+amenity}{*book}
    depends, how late are you [asked:open] {day}{?openhours}{+hours}
    Before I pick a time, what happens if I'm [asked:ten minutes late]?{+amenity}{*hold}
    Let's say {day} at {time}. Can I [asked:move it if work gets in the way]?{+amenity}{*book}
    There'll be {people} of us, possibly one more. Can we [asked:add someone nearer the time]?{+amenity}{*book}
    {time} pls. do u take [asked:card]{+amenity}{*book}
    do you need [asked:exact numbers] now?{+amenity}
    {day} would suit, some time [time:in the afternoon]. Are there [asked:many stairs]? I've just had my hip done.{+amenity}{*book}
    hang on, is there a [asked:max group size]{+amenity}{*hold}
    {time:half six} if poss, and [asked:where] are you exactly?{?address}{*book}
    Just {people:the two of us}. Is there a [asked:fee if we cancel]?{+amenity}{*book}{+price}{+forfeit}
    what time do you [asked:open]? I'm an early bird{?openhours}{+hours}
    {day}, {time}, {people} people. Will I get a [asked:confirmation email]?{+amenity}{*book}
- scenes: asking
  domains: hotel
  turns: |
    {stay} nights. is [asked:breakfast extra]?{+amenity}{*book}{+price}{+covers}
    Arriving {day}. What's the [asked:earliest we can check in]?{+amenity}{*book}
    {people:2 adults and a child}, does she [asked:get her own bed]?{+amenity}{*book}
    Probably {stay} nights, but could we [asked:extend once we're there] if the weather holds?{+amenity}{*book}{*hedge}
    is there a [asked:discount for staying a week]? that would decide it{+amenity}{+price}
    from {day}, and [asked:how much] is it a night{?pricerange}{*book}{+price}
    {people:Only me}. Do you charge a [asked:single supplement]?{+amenity}{*book}{+price}
    {day} for {stay} nights, we're driving so is there a [asked:garage to park in]{?parking}{*book}
- scenes: checked confirming
  domains: restaurant hotel business
  turns: |
    Yes please. Is there [asked:parking]?{+affirm}{*book}{?parking}
    yep, do i [asked:pay now]{+affirm}{*book}{+amenity}{*price}
    Go ahead. What's the [asked:cancellation policy], by the way?{+affirm}{*book}{+amenity}{*price}{*forfeit}
    That's right, and what's the [asked:address]?{+affirm}{*book}{?address}
    Yes, book it. If something came up, how much [asked:notice would you want]?{+affirm}{*book}{+amenity}{*price}{*forfeit}
    perfect ty. will i get a [asked:text reminder]{+affirm}{*book}{+amenity}{*thanks}
    That would be splendid. May I ask whether there is a [asked:handrail on the steps]?{+affirm}{*book}{+amenity}
    sure. [asked:cash ok]?{+affirm}{*book}{+amenity}
    Yes is good. I must [asked:bring passport]?{+affirm}{*book}{+amenity}
    All correct. Oh, and is there a [asked:number to call] on the day?{+affirm}{*book}{?phone}
    Aye go on then. Do you [asked:charge for no-shows]? Not that we're planning on it{+affirm}{*book}{+amenity}{+price}{+forfeit}
    Lock it in! Also my mom wants to know if there's [asked:an accessible restroom]{+affirm}{*book}{+amenity}
    yes and what time do you [asked:close]{+affirm}{*book}{?openhours}{+hours}
    Please do. We're coming by train, is it [asked:easy to get a taxi] from the station?{+affirm}{*book}{+amenity}
    Can I [asked:use my gift card] for it? Yes to the booking either way.{+affirm}{*book}{+amenity}
    ok confirm. [asked:where] do i go and where do i [asked:park]{+affirm}{*book}{?address}{?parking}
    Looks good, do you need a [asked:card to hold it]?{+affirm}{*book}{+amenity}
    Yes, under [person:<first-name> <surname>]. Can I [asked:get a receipt] for work?{+affirm}{*book}{+amenity}
    Before I say yes, is it [asked:refundable]?{+hold}{+amenity}{+price}{+forfeit}
    wait, is there a [asked:deposit]{+amenity}{*hold}{+price}
    Can I [asked:cancel later] if I need to?{+amenity}{*price}{*forfeit}
    Don't book it yet. What would I [asked:owe if we couldn't make it]?{+hold}{+amenity}{*decline}{+price}{+forfeit}
    will my [asked:card be charged straight away]{+amenity}{+price}
    That depends on whether it's [asked:wheelchair friendly]. Is it?{+amenity}{*hold}
    If I say yes now am I [asked:locked in]?{+amenity}{*hold}
    hmm whats the [asked:no show fee]{+amenity}{+price}{+forfeit}
    One question first, can you [asked:park] nearby?{?parking}{*hold}
    I need to run it past my wife. How long can you [asked:hold it for]?{+hold}{+amenity}
    Is it [asked:easy to change] afterwards?{+amenity}
    sorry which [asked:part of town] are you in again{?address}
    My mother's in and out of hospital just now, so what would happen if we had to [asked:call it off at short notice]?{+amenity}{*price}{*forfeit}
    No, leave it thanks. Do you do [asked:vouchers] though?{+decline}{+amenity}{*thanks}
    nah that won't work. are you [asked:open] {day}?{+decline}{?openhours}{*availability}{*change}{+hours}
    Make it {day} instead. And are [asked:children allowed]?{*change}{+amenity}{*decline}{*book}
    actually we're {people} now, is there a [asked:group rate]{*change}{+amenity}{*book}{+price}
- scenes: checked confirming
  domains: business
  turns: |
    [asked:how much] will that be?{?price}{+price}{*total}
    yes pls, [asked:how long] does it take{+affirm}{*book}{?duration}
    Yes. And what's the [asked:damage]?{+affirm}{*book}{?price}{+price}{*total}
    Hold on, you haven't told me the [asked:price].{?price}{*hold}{+price}
    That works. Should I [asked:come with my hair washed]?{+affirm}{*book}{+amenity}
    Great, go for it. Is there a [asked:waiver to sign]?{+affirm}{*book}{+amenity}
    I've got the school run straight after so [asked:how long] will it be?{?duration}
    does that [asked:include the equipment]{+amenity}{+price}{+covers}
    Book it. Does the instructor [asked:pick me up from college]?{+affirm}{*book}{+amenity}
    Yes thank you. Is it alright to [asked:eat before the blood test], or must I fast?{+affirm}{*book}{+amenity}{*thanks}
    before you confirm, [asked:how much] and [asked:how long]{+hold}{?price}{?duration}{+price}
    yeah. can i [asked:drop the keys off the night before]{+affirm}{*book}{+amenity}
    Will it be [asked:just our group] or are we in with strangers?{+amenity}
    Could we do {time} instead, and what does it [asked:cost]?{*change}{?price}{*decline}{*book}{+price}
    Fine by me. Are there [asked:lockers] for phones and things?{+affirm}{*book}{+amenity}
    is the [asked:therapist female]?{+amenity}{*staff}
- scenes: checked confirming
  domains: restaurant
  turns: |
    Yes! Can we [asked:bring a birthday cake]?{+affirm}{*book}{+amenity}
    is that table [asked:inside or out]{+amenity}
    Lovely, book that. Will the [asked:full menu] be on?{+affirm}{*book}{+amenity}
    Would we [asked:have to give the table back] by a certain time?{+amenity}
    yes, [note:we'll need a highchair]. is there a [asked:kids menu]{+affirm}{*book}{+amenity}
    That's the one. Can we [asked:come early for a drink] at the bar?{+affirm}{*book}{+amenity}
    Just before you do, what sort of [asked:prices] are we looking at?{?pricerange}{*hold}{+price}
    sounds good, [asked:jeans ok]?{+affirm}{*book}{+amenity}
- scenes: checked confirming
  domains: hotel
  turns: |
    Yes please, and when can we [asked:get into the room]?{+affirm}{*book}{+amenity}
    is it [asked:en suite]{+amenity}
    What's the [asked:total for the stay]?{?pricerange}{+price}{+total}
    Go ahead and reserve it. Do we [asked:settle up on departure]?{+affirm}{*book}{+amenity}{*price}
    Does that room [asked:face the street]? I'd want to know before agreeing.{+amenity}{*hold}
    yup. is there an [asked:iron]{+affirm}{*book}{+amenity}
    Correct. [note:We'll be arriving quite late], is there a [asked:night porter]?{+affirm}{*book}{+amenity}
    ok yes. does it [asked:come with breakfast] and is [asked:parking] free{+affirm}{*book}{+amenity}{?parking}{+price}{+covers}
- scenes: made
  domains: restaurant hotel business
  turns: |
    Thanks! Where do I [asked:park]?{?parking}{*thanks}
    what if i [asked:need to cancel]{+amenity}{*price}{*forfeit}
    Brilliant. If it turns out we can't make it, is there a [asked:charge for cancelling]?{+amenity}{*thanks}{+price}{+forfeit}
    do I need to [asked:print anything]{+amenity}
    Much obliged. And the [asked:address], for the taxi driver?{?address}{*thanks}
    I don't want to cancel, just curious what the [asked:cut-off for a refund] is{+amenity}{*hold}{*has_booking}{+price}{+forfeit}
    Should've asked before, are [asked:dogs allowed]?{+amenity}
    how [asked:early should we arrive]{+amenity}
    Has any [asked:money been taken] yet?{+amenity}{+price}
    One last thing and I'll leave you in peace, what [asked:number do I ring] if we're held up?{?phone}
    It's meant to be a surprise and we share an inbox. Will you be [asked:sending any emails] about it?{+amenity}
    cool cool. [asked:tipping] expected?{+amenity}{*price}
    If my sister decides to tag along, is it [asked:a problem to add one]?{+amenity}{*change}{*join}
    Snow is forecast that week. What do you do [asked:if the roads are shut]?{+amenity}
    ta. what time are you [asked:open till] that day{?openhours}{*thanks}{+hours}
    so if I [asked:don't show] I pay the full amount?{+amenity}{+price}{+forfeit}
    Who do we [asked:ask for when we get there]?{+amenity}
    Wonderful, thank you. Is the [asked:entrance] easy to spot, and is there a [asked:car park]?{+amenity}{?parking}{*thanks}
    can my friend [asked:pay her half separately]{+amenity}{*price}
- scenes: made
  domains: business
  turns: |
    what should i [asked:wear]{+amenity}
    Great, [asked:how much] do I need to bring?{?price}{+price}{*total}
    [asked:How long] should I tell my lift I'll be?{?duration}
    Thanks. Do I [asked:take my contact lenses out] beforehand?{+amenity}{*thanks}
    Any [asked:forms to fill in] first?{+amenity}
    Forgot to ask the [asked:cost], silly me{?price}{+price}
    Do I bring the van back [asked:with a full tank]?{+amenity}
    I get seasick on a lilo. Would you [asked:recommend taking tablets] before we sail?{+amenity}
    is there [asked:firewood] there or should we pick some up on the way{+amenity}
    Does the engineer [asked:ring when he's on his way]?{+amenity}
    while I'm here, [asked:how much] is an [wanted:[term:eyebrow tint]]{?price}{+price}
    Can my toddler [asked:sit in with me]? No childcare that day{+amenity}
- scenes: made
  domains: restaurant
  turns: |
    Can we [asked:see the menu] in advance?{+amenity}
    thanks, is there [asked:live music] that night{+amenity}{*thanks}
    Could I [asked:pay ahead] so my dad doesn't grab the bill like he always does?{+amenity}{*price}
    Will you [asked:seat us before everyone's arrived]?{+amenity}
    is there a [asked:cloakroom]{+amenity}
- scenes: made
  domains: hotel
  turns: |
    what time's [asked:breakfast]{+amenity}{*hours}
    Super. How do we [asked:collect the key]?{+amenity}{*thanks}
    Do we need to [asked:book dinner separately], or do residents just turn up?{+amenity}
    We're coming from the States, are there [asked:plug adapters] we can borrow?{+amenity}
    are [asked:robes and slippers] provided{+amenity}
- scenes: site told answered
  domains: business
  turns: |
    do you [asked:treat verrucas]{+amenity}{+offers}
    Is the [asked:ice rink outdoors]?{+amenity}
    Are [asked:lift passes included] in ski school?{+amenity}{+price}{+covers}
    do u [asked:deliver the skip] to villages{+amenity}{*offers}
    Can I [asked:get at my storage unit] after hours?{+amenity}
    is the [asked:henna natural]{+amenity}
    Do I need a [asked:rod licence]?{+amenity}
    Are [asked:grip socks] compulsory?{+amenity}
    I've two left feet and nobody to come with. Do you [asked:need a partner] for salsa?{+amenity}
    We've never steered anything bigger than a pedalo. Does someone [asked:show us how the locks work] before we take the narrowboat?{+amenity}
    I'm self employed and my receipts are in a carrier bag. Would you need them [asked:sorted before we meet]?{+amenity}
    My niece has a hay allergy but is desperate to walk an alpaca. Is it [asked:all out in the open air]?{+amenity}
    If I panic in the float tank can I [asked:open the lid from inside]?{+amenity}
    What if the wedding overruns, do you [asked:charge waiting time] for the limo?{+amenity}{+price}
    My English is only so-so. There is [asked:level test before the course]?{+amenity}
    Does the chiropractor [asked:crack your neck]? Because I really would rather she didn't.{+amenity}
    I wear a pacemaker. Ought that to [asked:prevent my having the scan]?{+amenity}
    does vr [asked:make you feel sick]{+amenity}
    Is there [asked:electric hook-up] on every pitch, and are the [asked:showers free]?{+amenity}{+price}
    We're a team of accountants with zero coordination. Is axe throwing [asked:safe for complete klutzes]?{+amenity}
    If it clouds over, does the stargazing [asked:get called off] or is there an indoor bit?{+amenity}
    How many [asked:guests can I bring to the fitting]?{+amenity}
    Can the clay shooting be [asked:done sitting down]? Dad's legs aren't what they were.{+amenity}
    Will the locksmith want [asked:proof I live there]?{+amenity}
    do you [asked:take the old tyres away]{+amenity}
    how much is the [asked:excess if I scratch it]{+amenity}{+price}
    The puppy's only had his first jab. Is he [asked:too young for classes]?{+amenity}
    Can the hall be [asked:hired with the kitchen], and do we [asked:clear up ourselves]?{+amenity}
    If I miss the boat, literally, is my [asked:ticket good for the next sailing]?{+amenity}{*price}{*forfeit}
    Is there a [asked:penalty for dropping out mid-term]?{+amenity}{+price}{+forfeit}
    I overslept once at my old gym and they billed me $20. Do you have a [asked:late cancel fee] on spin?{+amenity}{+price}{+forfeit}
    can lessons be [asked:done over zoom]{+amenity}{*offers}
    Do we get to [asked:hold the owls] ourselves?{+amenity}
    Is the silver [asked:included in the workshop] or charged by weight?{+amenity}{+price}{+covers}
    [asked:how much] for [wanted:[term:ear wax removal]]{?price}{+price}
    What's the [asked:going rate] for an [wanted:[term:oven clean]]?{?price}{+price}
    My watch has stopped again. What would you [asked:want] for [wanted:putting a new battery in]?{?price}{+price}
    [wanted:[term:tandem skydive]], [asked:how much] we talking{?price}{+price}
    We're buying a Victorian terrace and the lender is nagging. [asked:How much] is your [wanted:[term:homebuyer survey]]?{?price}{+price}
    Is [wanted:[term:reflexology]] very [asked:dear]?{?price}{+price}
    [asked:prices] for [wanted:[term:passport photos]] pls{?price}{+price}
    If I came {day}, [asked:what would I pay] for the [wanted:[term:day pass]]?{?price}{+price}
    Kindly advise the [asked:charge] for [wanted:drawing up a simple will].{?price}{+price}
    [asked:how long] do [wanted:[term:knotless braids]] take{?duration}
    The meter only lets me pay for two hours. [asked:How long] does the [wanted:[term:hearing test]] run?{?duration}
    [asked:How many minutes] is one [wanted:[term:violin lesson]]?{?duration}
    Is the [wanted:[term:foraging walk]] [asked:an all day thing]?{?duration}
    [asked:how long] am i looking at to [wanted:get a small wrist tattoo]{?duration}
    [asked:How long] is the [wanted:[term:segway tour]], [asked:where] does it start and is there a [asked:minimum height]?{?duration}{?address}{+amenity}
    what's a [wanted:[term:bike service]] [asked:cost] and do you [asked:work on e-bikes]{?price}{+amenity}{+price}{+offers}
    Is the surgery [asked:open] {day}? And do you [asked:see tortoises]?{?openhours}{+amenity}{+hours}{+offers}
    What time does the driving range [asked:close] {day}?{?openhours}{+hours}
    is the salon [asked:open late] {day:Thursdays}{?openhours}{+hours}
    I'd have to drop the car in before work. When does the workshop [asked:open] on {day}?{?openhours}{+hours}
    We'll have the [wanted:[term:yurt]] from {day} for {stay} nights please. Is it [asked:heated]?{+book}{+amenity}
    Sign me up for [wanted:[term:life drawing]] {day}. Are [asked:materials supplied]?{+book}{+amenity}
    need [wanted:my wisdom tooth looked at] asap, do you do [asked:payment plans]{+book}{+soonest}{+amenity}{*price}
    Could I have a [wanted:[term:hot towel shave]] at {time}, and [asked:how long] should I allow?{+book}{?duration}
    It's my son's tenth so I'd like to book [wanted:[term:laser tag]] for {people} on {day}. Do the adults [asked:have to play]?{+book}{+amenity}
    got any [wanted:[term:paddleboards]] left for {day}? [asked:how much] r they{+availability}{?price}{+price}
    Which massage is the [rank:gentlest], and do I have to [asked:undress fully]?{+amenity}{*list}{*compare}
    Two questions really, is there a [wanted:[term:squash court]] free at {time} and can we [asked:borrow rackets]?{+availability}{+amenity}
- scenes: site told answered
  domains: restaurant
  turns: |
    [asked:byob]?{+amenity}
    is the kitchen [asked:kosher]{+amenity}
    do you do [asked:half portions]{+amenity}
    Are [asked:refills free]?{+amenity}{+price}{*covers}
    I'm expecting, so I have to ask, is the cheese [asked:pasteurised]?{+amenity}
    It's for a wake and we honestly don't know how many will come back. Can you do a [asked:buffet with loose numbers]?{+amenity}{*offers}
    Do the staff [asked:sing happy birthday]? Please say no, she'd die of shame.{+amenity}
    Would you mind a [asked:laptop] if I sat for a couple of hours with a coffee?{+amenity}
    If two of the party go down with something, do we [asked:forfeit their deposits]?{+amenity}{+price}{+forfeit}
    does the [asked:early bird menu] run at weekends{+amenity}{*hours}
    What's your [asked:hygiene rating]?{+amenity}
    Is there a [asked:play area] the kids can run about in, and can you [asked:see it from the tables]?{+amenity}
    What's the [asked:per person charge for not showing up]?{+amenity}{+price}{+forfeit}
    We keep Jain, so no onion or garlic. Can the chef [asked:cook without them]?{+amenity}
    could two people eat for [asked:about sixty quid]{?pricerange}{+price}
    We'll be driving up from Devon and may be slow. [asked:How late] do you serve lunch on {day}?{?openhours}{+hours}
    brunch {day} for {people} please! do you have [asked:oat milk]{+book}{+amenity}
    Could you fit {people} in at {time}, and is there [asked:room for a pram] by the table?{*book}{*availability}{+amenity}
    Is it true you've [asked:gone cashless]? And are you still [asked:closed] {day:Tuesdays}?{+amenity}{?openhours}{+hours}
    My nephew only eats beige food. Could you manage [asked:plain buttered pasta] even though it's not on the menu?{+amenity}
- scenes: site told answered
  domains: hotel
  turns: |
    [asked:blackout curtains]?{+amenity}
    is [asked:room service] 24hr{+amenity}{*hours}
    Can you [asked:smoke on the balcony]?{+amenity}
    is it [asked:adults only]{+amenity}
    I sleep with a CPAP machine and need a [asked:socket by the bed]. Do your rooms have one?{+amenity}
    We're walking the Pennine Way and expect to be soaked through. Have you a [asked:drying room]?{+amenity}
    Will there be a [asked:wedding on] while we're there? Last time the disco went on till one.{+amenity}
    If our flight gets scrubbed and we [asked:show up a day late], do you give the room away?{+amenity}
    Can I [asked:pay for my parents' room] without being there myself?{+amenity}
    what's the [asked:cleaning fee] if the dog has an accident{+amenity}{+price}
    Is there a [asked:curfew], or do we get a front door key?{+amenity}
    How often are [asked:towels changed]?{+amenity}
    Is the [asked:minibar complimentary]?{+amenity}{+price}{*covers}
    I'm a contractor and would be with you most weeks. What are your [asked:midweek rates]?{?pricerange}{+price}
    [asked:how much] for {day} night{?pricerange}{*availability}{+price}
    do you [asked:close for the winter]{?openhours}{+hours}
    We would like a room on {day} for {people}. Is it possible to [asked:leave luggage after checkout]?{+book}{+amenity}
    What's the [asked:cheapest you do a night for], and is there a [asked:pet fee]?{?pricerange}{+amenity}{+price}
- scenes: checked confirming
  domains: restaurant hotel business
  turns: |
    yeah ok. [asked:kids allowed] right?{+affirm}{*book}{+amenity}
    Spot on. Just so I know, is there a [asked:cancellation charge]?{+affirm}{*book}{+amenity}{+price}{+forfeit}
    By all means. Am I right in thinking there's [asked:nothing to pay until the day]?{+affirm}{*book}{+amenity}{+price}
    Oh go on, you've twisted my arm. Can we [asked:pay on two cards]?{+affirm}{*book}{+amenity}
    Yes that's all fine. My friend's coming separately and asked me to get the [asked:address] off you.{+affirm}{*book}{?address}
    yes!! can we [asked:take photos] there{+affirm}{*book}{+amenity}
    Confirmed. What happens [asked:if one of us is ill]?{+affirm}{*book}{+amenity}{*price}{*forfeit}
    not yet, whats the [asked:refund policy]{+hold}{+amenity}{*decline}{+price}{+forfeit}
    Is that [asked:guaranteed] or just a request?{+amenity}
    Nearly there, I just want to be sure there's no [asked:fee for moving it], as my rota isn't out yet.{+amenity}{*hold}{+price}{+forfeit}
    Do I have to [asked:make an account]?{+amenity}
    No, too soon for us. How [asked:far in advance can one book]?{+decline}{+amenity}
- scenes: naming phoning
  domains: restaurant hotel business
  turns: |
    [person:<first-name> <surname>]. Is there a [asked:deposit]?{+amenity}{*book}{+price}
    what do you [asked:use my number for]{+amenity}
    It's [phone:07700 900482]. Will you [asked:text to confirm]?{+amenity}{*book}
    Does it have to be in the [asked:name of the person paying]?{+amenity}
    [person:<first-name>], [phone:555-0147], and is there [asked:parking]{?parking}{*book}
    Before I hand over my details, do you [asked:charge if people cancel]?{+amenity}{*hold}{+price}{+forfeit}
- scenes: recalled changed
  domains: restaurant hotel business
  turns: |
    Good. If I did cancel, would I [asked:lose the deposit]?{+amenity}{*has_booking}{+price}{+forfeit}
    is there a [asked:fee for changing it]{+amenity}{*has_booking}{+price}{+forfeit}
    Thanks, and remind me [asked:where] you are?{?address}{*thanks}
    Leave it as it is, I only wondered about the [asked:notice period for cancelling].{+amenity}{*hold}{*decline}{*has_booking}{*price}{*forfeit}
    can we [asked:bring the dog] to that{+amenity}{*has_booking}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    will i be [asked:charged]{+amenity}{*hold}{+price}{+forfeit}
    Wait, [asked:how much is the fee] if I do?{+amenity}{*hold}{+price}{+forfeit}
    Yes please. When does the [asked:deposit come back]?{+affirm}{*cancel}{+amenity}{+price}{+forfeit}
    Don't do it just yet. Would I get a [asked:refund or only a credit]?{+hold}{+amenity}{*decline}{+price}{+forfeit}
