# Browsing: which of several has something, whether a job is done at all, a question repeated for another thing, leaving the choice to us, and plain lists, beside their near misses; model-written and model-labelled.
# Which of the rooms, cabins, courts or services has something.
- scenes: site site told answered offered
  domains: business
  turns: |
    is there a room with [wanted:a bath]{*list}{*amenity}{+among}
    Which bedrooms [wanted:get the morning sun]?{+list}{*amenity}{+among}
    My husband gets up three times a night, poor soul. Have you a room with [wanted:its own lavatory]?{*list}{*amenity}{+among}
    any cabins w [wanted:a fire pit]{*list}{*amenity}{+among}
    Do any of y'all's cabins have [wanted:a screened porch]? The mosquitoes eat me alive.{*list}{*amenity}{+among}
    what courts have [wanted:floodlights]{+list}{*amenity}{+among}
    Please, in which room there is [wanted:small kitchen]?{+list}{*amenity}{+among}
    Where would you put us if we wanted [wanted:a view of the loch]?{*list}{*amenity}{+among}
    got one with [wanted:a balcony]?{*list}{*amenity}{+among}
    Could you tell me the pitches that have [wanted:electric hook-up]?{+list}{*amenity}{+among}
    We've two whippets. What cottages can [wanted:dogs stay in]?{+list}{*amenity}{+among}
    Is there one [wanted:on the ground floor]?{*list}{*amenity}{+among}
    rooms with [wanted:a four poster], do you have any{*list}{*amenity}{+among}
    Does one of the studios have [wanted:a sprung floor]?{*list}{*amenity}{+among}
    I was wondering if you had a lodge with [wanted:a fenced garden]{*list}{*amenity}{+among}
    wich pods hav [wanted:heating]{+list}{*amenity}{+among}
    Are there boats with [wanted:a toilet on board]? We'll have the children.{*list}{*amenity}{+among}
    Which meeting rooms get [wanted:natural light]? Last year we sat in a bunker for eight hours.{+list}{*amenity}{+among}
    [wanted:Sea view], which rooms?{+list}{*amenity}{+among}
    Is any of the courts [wanted:clay]?{*list}{*amenity}{+among}
    Do you have a van with [wanted:a tail lift]?{*list}{*amenity}{+among}
    What have you got that [wanted:takes a wheelchair]?{+list}{*amenity}{+among}
    Our granddaughter is [age:five]. Which of the rides may [wanted:she go on]?{+list}{*amenity}{+among}
    which of ur practice rooms has [wanted:a grand piano]{+list}{*amenity}{+among}
    Would there happen to be a room with [wanted:two single beds]? We are sisters.{*list}{*amenity}{+among}
    Do all the huts have [wanted:a stove] or only some of them?{*list}{*amenity}{+among}
    I need to know what lanes have [wanted:bumpers]{+list}{*amenity}{+among}
    Is there a tour that's [wanted:all on the flat]?{*list}{*amenity}{+among}
    Which rooms [wanted:don't face the road]?{+list}{*amenity}{+among}
    any room without [unwanted:carpet]? my son has asthma{*list}{*amenity}{+among}
    Hi there, does any chalet come with [wanted:a sauna], and [asked:what does it cost]?{*greet}{*list}{*amenity}{?price}{+among}{+price}
    You have some apartment with [wanted:washing machine]?{*list}{*amenity}{+among}
    Of all your yurts, is there one that has [wanted:a proper bed]?{*list}{*amenity}{+among}
    Who's got [wanted:the hot tub], is it one of the lodges or one of the barns?{*list}{*amenity}{*compare}{+among}
    Which campsites are [wanted:pull-through]? We tow a 32 footer.{+list}{*amenity}{+among}
    are there any classes [wanted:a [age:12 year old] can join]{*list}{*amenity}{+among}
- scenes: answered answered told offered listed
  domains: business
  turns: |
    what else has [wanted:a view]{+list}{*amenity}{*another}{+among}
    Do any of the others have [wanted:a bath]?{*list}{*amenity}{*another}{+among}
    But is there one with [wanted:a shower you can walk into]?{*list}{*amenity}{*another}{+among}
    ok but which ones [wanted:take dogs]{+list}{*amenity}{+among}
    That's all very well, but which has [wanted:the garden door]?{*list}{*amenity}{+among}
    but do you have a court that's [wanted:under cover]{*list}{*amenity}{*another}{+among}
    Sounds nice, but we'd want [wanted:a log burner]. Any with that?{*list}{*amenity}{*another}{+among}
    Oh, it hasn't? Then which one has?{*list}{*amenity}{*another}{+among}
    so which ones do{+list}{*amenity}{*another}{+among}
    Pity. Is there one that does?{*list}{*amenity}{*another}{+among}
    does any of them{*list}{*amenity}{+among}
    Is that the only one with [wanted:a terrace]?{*list}{*amenity}{*another}{+among}
    Besides [unwanted:[term:Curlew]], what other cabins are [wanted:on the water]?{+list}{*amenity}{*another}{+among}
    yeah but are any [wanted:en suite]{*list}{*amenity}{+among}
    Thank you, but my question was which room is having [wanted:air condition]{+list}{*amenity}{*thanks}{+among}
    Hmm, stairs. Anything with [wanted:level access]?{*list}{*amenity}{*another}{+among}
    And are there others with [wanted:a king size]?{*list}{*amenity}{*another}{+among}
    Shame about the dog rule. Where can [wanted:he sleep with us], then?{*list}{*amenity}{*another}{+among}
    none of them has [wanted:a tv]?{*list}{*amenity}{+among}
    Lovely, but have you another with [wanted:room for a cot]?{*list}{*amenity}{*another}{+among}
    Right, and out of the rest, which have [wanted:a mirror wall]?{+list}{*amenity}{*another}{+among}
- scenes: offered offered confirming checked
  domains: business
  turns: |
    no, which ones have [wanted:a bath]{+decline}{+list}{*amenity}{*another}{+among}
    No thanks. Is there a cabin with [wanted:a dishwasher]?{+decline}{*thanks}{*list}{*amenity}{*another}{+among}
    Not that one. What's got [wanted:a sea view]?{+decline}{+list}{*amenity}{*another}{+among}
    nah. any courts [wanted:indoors]{+decline}{*list}{*amenity}{*another}{+among}
    No, dear, I couldn't manage the attic. Are any of the rooms [wanted:downstairs]?{+decline}{*list}{*amenity}{*another}{+among}
    Nope, we need [wanted:two bathrooms]. Which units have that?{+decline}{+list}{*amenity}{*another}{+among}
    No no, first tell me which is with [wanted:balcony]{+decline}{+list}{*amenity}{*hold}{+among}
    Don't book it yet. Does some other room have [wanted:a desk]?{+hold}{*decline}{*list}{*amenity}{*another}{+among}
    wait, is there one [wanted:further from the bar]{*hold}{*list}{*amenity}{*another}{+among}
    I don't think so, no. Have you a boat with [wanted:a cabin to shelter in]?{+decline}{*list}{*amenity}{*another}{+among}
    Before I say yes, which of the other huts have [wanted:power]?{*hold}{+list}{*amenity}{*another}{+among}
    no we've got the cat with us, what rooms [wanted:allow pets]{+decline}{+list}{*amenity}{*another}{+among}
    No, has it got [asked:a bath] though?{+decline}{+amenity}
    no thanks, is there [asked:a laundry on site]{+decline}{*thanks}{+amenity}
    Not yet. Is that court [asked:floodlit]?{*decline}{*hold}{+amenity}
    No. Which days is it free?{+decline}{+availability}
    nah, what other times have you got{+decline}{+availability}
    But does this one have [asked:a view]?{+amenity}
    no, I'll have the one with [wanted:the roll top bath]{*decline}{*book}{*another}{*change}
- scenes: made made booked recalled changed noted
  domains: business
  turns: |
    Out of interest, which rooms have [wanted:a bath]?{+list}{*amenity}{+among}
    do any of the other cabins [wanted:take dogs]{*list}{*amenity}{*another}{+among}
    Thanks. Is there a room with [wanted:twin beds], in case my sister comes another time?{*thanks}{*list}{*amenity}{+among}
    which courts are [wanted:the covered ones]{+list}{*amenity}{+among}
    For next time, what lodges have [wanted:a hot tub]?{+list}{*amenity}{+among}
    Great. Our friends are asking if any room is [wanted:wheelchair friendly].{*list}{*amenity}{+among}
    but which ones [wanted:look over the garden]{+list}{*amenity}{+among}
    One more question please, exists a room with [wanted:fridge]?{*list}{*amenity}{+among}
    Just curious, y'all have any sites with [wanted:full hookups]?{*list}{*amenity}{+among}
    oh and is there a studio with [wanted:a vocal booth]{*list}{*amenity}{+among}
    What else have you got with [wanted:a fireplace]?{+list}{*amenity}{*another}{+among}
    I meant to ask, have any of the bedrooms [wanted:a window seat]?{*list}{*amenity}{+among}
    which of the classes are [wanted:ok with a bad knee]{+list}{*amenity}{+among}
    Are there pitches [wanted:in the shade] at all?{*list}{*amenity}{+among}
    Does the room I've booked have [asked:a bath]?{+amenity}{+has_booking}
    has ours got [asked:a hot tub]{+amenity}{*has_booking}
    which room have I got{+recall}{*has_booking}
    Which court did you put us on?{+recall}{*has_booking}
    Is my cabin one of the ones that [asked:take dogs]?{+amenity}{+has_booking}{*among}
    can you move us to a room with [wanted:a bath]{+change}{*another}{*has_booking}
    Is it [asked:a tub or a shower] in the one we've got?{+amenity}{*has_booking}
    is there [asked:anywhere to dry wet boots]{+amenity}
    Thanks. What other [wanted:workshops] do you run?{+list}{*another}{*thanks}
    while im here what [wanted:treatments] are there{+list}
    Lovely. Do you do [asked:eyebrow threading] too?{+amenity}{+offers}{*also}
    Separately, is [asked:wheel balancing] something you take on?{+amenity}{+offers}
    oh and do u teach [asked:ukulele]{+amenity}{+offers}
- scenes: site told answered made
  domains: hotel
  turns: |
    Which of the bedrooms have [wanted:a tub]?{*list}{*amenity}{+among}
    is there a room thats got [wanted:a connecting door]{*list}{*amenity}{+among}
    Are any rooms [wanted:at the back, away from the traffic]?{*list}{*amenity}{+among}
    But have you a suite with [wanted:a sofa bed]?{*list}{*amenity}{+among}
    what rooms can you [wanted:see the cathedral] from{*list}{*amenity}{+among}
    Do the rooms have [asked:kettles]?{+amenity}
    is there [asked:a room to leave our bags in]{+amenity}
    Have you got [asked:a games room]?{+amenity}
    Which [asked:floor is breakfast on]?{+amenity}
# Which of a town's hotels, restaurants and sights.
- scenes: opening elsewhere listed offered answered
  domains: hotel
  turns: |
    Do any hotels in town have [wanted:a spa]?{*list}{*amenity}{+among}
    which places [wanted:let you bring a dog]{*list}{*amenity}{+among}
    Is there anywhere to stay with [wanted:an EV charger]?{*list}{*amenity}{+among}
    What {type:guesthouses} have [wanted:a lift]? I'm eighty-four and past climbing.{*list}{*amenity}{+among}
    any of the {pricerange} hotels got wifi{internet=yes}{*list}{+among}
    Which hotel is having [wanted:shuttle to airport]?{*list}{*amenity}{+among}
    Do you know of a hotel that has [wanted:a rooftop bar]?{*list}{*amenity}{+among}
    Of the hotels in the {area}, which have somewhere to park{parking=yes}?{*list}{+among}
    where can we stay that has [wanted:a pool] for the kids?{*list}{*amenity}{+among}
- scenes: answered offered offered
  domains: hotel
  turns: |
    But do any of them have [wanted:a gym]?{*list}{*amenity}{+among}
    no, which ones have free parking{parking=yes}{+decline}{*list}{*another}{+among}
    No good without a lift. Does another hotel have [wanted:one]?{*decline}{*list}{*amenity}{*another}{+among}
    who else has [wanted:family rooms]{*list}{*amenity}{*another}{+among}
    Oh, they don't? Which do?{*list}{*amenity}{*another}{+among}
    No thank you. Are there others with [wanted:a garden]?{+decline}{*thanks}{*list}{*amenity}{*another}{+among}
    but does it have [asked:a gym]{+amenity}
    Has that one got [asked:parking]?{?parking}
    Which [asked:part of town] is it in?{?area}
    Is it [asked:a hotel or a guesthouse]?{?type}
    Are the beds there [asked:doubles or twins]?{+amenity}
    is breakfast [asked:cooked or continental]{+amenity}
    Is the pool [asked:indoor or outdoor]?{+amenity}
- scenes: opening elsewhere listed offered answered
  domains: restaurant
  turns: |
    Which restaurants have [wanted:a beer garden]?{*list}{*amenity}{+among}
    anywhere to eat that does [wanted:a kids menu]?{*list}{*amenity}{+among}
    Do any of the {food} places have [wanted:vegan dishes]?{*list}{*amenity}{+among}
    Is there a restaurant in the {area} where [wanted:dogs are allowed in]?{*list}{*amenity}{+among}
    what restaurants are [wanted:byob]{*list}{*amenity}{+among}
    My father is in wheelchair. Which restaurant has [wanted:ramp]?{*list}{*amenity}{+among}
    Who around here has [wanted:patio dining]?{*list}{*amenity}{+among}
    Might any of the restaurants have [wanted:a room we could have to ourselves]?{*list}{*amenity}{+among}
- scenes: answered offered offered
  domains: restaurant
  turns: |
    ok but which of them is [wanted:halal]{*list}{*amenity}{+among}
    No, not there. Do any of the others have [wanted:tables outside]?{+decline}{*list}{*amenity}{*another}{+among}
    where else has [wanted:high chairs]{*list}{*amenity}{*another}{+among}
    nope. is there one with [wanted:a set lunch]{+decline}{*list}{*amenity}{*another}{+among}
    Fine, but is there another that [wanted:caters for coeliacs]?{*list}{*amenity}{*another}{+among}
    But do they have [asked:tables outside]?{+amenity}
    is it [asked:table service or a buffet]{+amenity}
    Do they do [asked:any vegan dishes]?{+amenity}{*offers}
    Is that place [asked:smart or casual]?{+amenity}
    which [asked:street] is it on{?address}
- scenes: made booked recalled
  domains: restaurant
  turns: |
    Thanks. For another night, which restaurants have [wanted:live jazz]?{*thanks}{*list}{*amenity}{+among}
    do any other places have [wanted:a terrace]{*list}{*amenity}{*another}{+among}
    Is there a restaurant with [wanted:a play area], just so I know?{*list}{*amenity}{+among}
    Does the place we've booked have [asked:a terrace]?{+amenity}{+has_booking}
    and what {food} restaurants are there{+list}
- scenes: made booked recalled
  domains: hotel
  turns: |
    My brother's asking which hotels [wanted:take pets]{*list}{*amenity}{+among}
    btw are there any others with [wanted:a sauna]{*list}{*amenity}{*another}{+among}
    Does our hotel [asked:take pets]?{+amenity}{*has_booking}
- scenes: opening elsewhere listed answered
  domains: attraction
  turns: |
    Which of the {type:museums} have [wanted:a cafe]?{*list}{*amenity}{+among}
    are any of the sights [wanted:good on a wet day]{*list}{*amenity}{+among}
    Is there a {type:park} with [wanted:a playground]?{*list}{*amenity}{+among}
    but which attractions have [wanted:audio guides]{*list}{*amenity}{+among}
# The one in hand, the business as a whole, free times and rankings.
- scenes: answered answered offered checked confirming asking
  domains: business
  turns: |
    is it [asked:a bath or a shower]{+amenity}
    Has that room got [asked:a bath, or just a shower]?{+amenity}
    Is the bed [asked:a double or two singles]?{+amenity}
    is that court [asked:grass or hard]{+amenity}
    Is the stove in there [asked:gas or wood]?{+amenity}
    Would that be [asked:upstairs or down]?{+amenity}
    does it face [asked:the front or the back]{+amenity}
    Is the van [asked:manual or automatic]?{+amenity}
    In this room is [asked:bathtub or only shower]?{+amenity}
    [asked:King or queen] in that one?{+amenity}
    Is the bathroom [asked:ours or shared]?{+amenity}
    is the class [asked:online or in person]{+amenity}
    Is it [asked:a real piano or a digital one]?{+amenity}
    [asked:shower or tub]?{+amenity}
    Which is it, [asked:a ladder or proper stairs] up to the bed?{+amenity}
    Does the [*wanted:[term:Orchard Room]] have [asked:a bath or a shower]?{+amenity}
    is [*wanted:[term:Court 3]] [asked:inside or outside]{+amenity}
    Is the massage done [asked:on a table or on the floor]?{+amenity}
    Is there [asked:a bath] in it?{+amenity}
    has it got any [asked:outside space]{+amenity}
    Is that one of the ones with [asked:a view]?{+amenity}{*among}
    Which [asked:way does it face]?{+amenity}
- scenes: listed listed answered
  domains: business
  turns: |
    Do either of them have [asked:a bath]?{+amenity}{+compare}
    is either one [asked:on the ground floor]{+amenity}{+compare}
    Is it the [wanted:[term:Blue Room]] or the [wanted:[term:Rose Room]] that's [rank:larger]?{+compare}
    Does either [asked:take dogs]?{+amenity}{+compare}
    Is either of those free {day}?{+availability}
    [asked:how much] is either one{?price}{+price}{*compare}
- scenes: site site told answered
  domains: business
  turns: |
    Do you have [asked:parking]?{?parking}
    is there [asked:a shop on the campsite]{+amenity}
    Have you any [asked:lockers]?{+amenity}
    Is there [asked:a changing room with showers]?{+amenity}
    Which [asked:bus stops nearest to you]?{+amenity}
    which cabins are free {day}{+availability}{*list}
    Is there a court at {time} on {day}?{+availability}
    any rooms left for {day}{+availability}
    Which is your [rank:quietest] [wanted:room]?
    which [wanted:cabin] is [rank:cheapest]{+price}
    We'd like a room with [wanted:a bath] for {stay} nights from {day}.{+book}
    looking for a lodge with [wanted:a hot tub]{*book}{*list}
    I need a court with [wanted:lights], {day} at {time}{+book}
# A plain list, asked for by a plural.
- scenes: opening opening elsewhere narrowing offered answered
  domains: restaurant
  turns: |
    which {food:Thai} places are there{+list}
    What {food} restaurants are there?{+list}
    what restaurants have you got in the {area}{+list}
    Which {pricerange} restaurants do you know of?{+list}
    Could you name the {food} restaurants for me?{+list}
    what are the {food} places called{+list}
    Which are the restaurants of the {area}, please?{+list}
    What {food} spots do y'all have around here?{+list}
    tell me all the {pricerange} places to eat{+list}
    I should like to hear what {food} restaurants the town has.{+list}
    wat {food} places r there in the {area}{+list}
    I'd like a {food} place in the {area}
    find me somewhere to eat with [wanted:a garden]
    Is there a {food} restaurant?
- scenes: opening opening elsewhere narrowing offered answered
  domains: hotel
  turns: |
    what {%type:hotels} are there{+list}
    Which {type:guesthouses} are there in the {area}?{+list}
    What places to stay do you have?{+list}
    which {stars} star places are there{+list}
    Can you run through the {pricerange} {%type:hotels} for me?{+list}
    Please which {type:guesthouses} exist in this city?{+list}
    names of the {%type:hotels} in the {area} pls{+list}
    I want a place to stay with [wanted:a pool] and wifi{internet=yes}
    Which {%type:hotel} is [rank:best rated]?
- scenes: opening elsewhere narrowing answered
  domains: attraction
  turns: |
    what {type:museums} are there{+list}
    Which {type:theatres} does the town have?{+list}
    What sights are there in the {area}?{+list}
    which {type:parks} have you got{+list}
- scenes: site site told answered narrowing offered
  domains: business
  turns: |
    what [wanted:lessons] do you run{+list}
    Which [wanted:rooms] do you have?{+list}
    What [wanted:cabins] are there?{+list}
    what [wanted:courts] have u got{+list}
    What [wanted:facials] do you do?{+list}
    Which [wanted:courses] do you teach these days?{+list}
    what [wanted:repairs] do you offer{+list}
    What [wanted:boats] do you hire out?{+list}
    Would you tell me what [wanted:walks] you put on?{+list}
    what r the [wanted:lodges] called{+list}
    Which [wanted:classes] you are making?{+list}
    What all [wanted:tours] do you guys run?{+list}
    So what do you do, exactly?{+list}{*help}
    what sort of jobs do you take on{+list}
    But what [wanted:haircuts] are there?{+list}
    I'd like to know which [wanted:tests] you carry out{+list}
# Whether the business does a kind of job at all.
- scenes: site site site told answered offered
  domains: business
  turns: |
    do you do [asked:perms]{+amenity}{+offers}
    any [asked:padel courts]?{+amenity}{+offers}{*among}
    Is [asked:engraving] something you take on?{+amenity}{+offers}
    Do you [asked:resole walking boots]?{+amenity}{+offers}
    can u guys [asked:fix a cracked ipad]{+amenity}{+offers}{*book}
    I don't suppose you [asked:groom rabbits]?{+amenity}{+offers}
    Would you be the right people for [asked:re-caning a chair]?{+amenity}{+offers}
    Y'all work on [asked:diesels]?{+amenity}{+offers}
    Is it possible [asked:to learn Portuguese] in your school?{+amenity}{+offers}
    My late mother's clock has stopped. Is [asked:clock repair] in your line at all?{+amenity}{+offers}{*book}
    [asked:dreadlocks], is that a thing you do{+amenity}{+offers}
    Do you run [asked:antenatal classes]?{+amenity}{+offers}
    does anyone there [asked:teach the oboe]{+amenity}{+offers}{*staff}
    Are you set up for [asked:motorbike MOTs]?{+amenity}{+offers}
    Do you handle [asked:probate]?{+amenity}{+offers}
    I can't see [asked:lash lifts] on your site, have you stopped doing them?{+amenity}{+offers}
    Do you still offer [asked:night dives]?{+amenity}{+offers}
    u do [asked:tattoo cover ups]?{+amenity}{+offers}
    Have you got [asked:pickleball] there?{+amenity}{+offers}
    Is there such a thing as [asked:a children's cookery class] with you?{+amenity}{+offers}{*among}
    We're after somebody who [asked:lays hedges]. Is that you?{+amenity}{+offers}{*book}
    Excuse me, you make also [asked:key copies]?{+amenity}{+offers}
    Does your practice [asked:see tortoises]?{+amenity}{+offers}
    do you only do cars or [asked:caravans] as well{+amenity}{+offers}
    Just wondering whether you [asked:hire out wetsuits and boards]{+amenity}{+offers}
    Can one [asked:have a picture framed] at your shop?{+amenity}{+offers}
    Do you folks [asked:pump septic tanks]?{+amenity}{+offers}
    Hi, is [asked:ear syringing] one of your services?{*greet}{+amenity}{+offers}
    The last three garages said no. Will you touch [asked:an air-cooled Beetle]?{+amenity}{+offers}
    [asked:knife sharpening]? yes or no{+amenity}{+offers}
    Do you put on [asked:birthday parties]?{+amenity}{+offers}
    Do you do [asked:root canals] in house or refer out?{+amenity}{+offers}
    do yous [asked:unblock drains]{+amenity}{+offers}
    Someone told me you [asked:develop film]. Is that right?{+amenity}{+offers}
    Do you offer [wanted:[term:reflexology]]?{*amenity}{+offers}
    do u do [wanted:[term:gel extensions]]{*amenity}{+offers}
    Is [wanted:[term:wheel alignment]] something you can do?{*amenity}{+offers}
    Am I right that you teach [wanted:[term:tai chi]]?{*amenity}{+offers}
    You have the service of [wanted:[term:carpet cleaning]]?{*amenity}{+offers}
    I wonder, do you undertake [wanted:[term:piano tuning]]?{*amenity}{+offers}
    Do you do [wanted:[term:balayage]], and if so [asked:how much] is it?{*amenity}{?price}{+offers}{+price}
    Do you do [wanted:[term:hot shaves]]? If you do I'd like one {day}.{*amenity}{*book}{+hedge}{+offers}
    But do you actually [asked:repair] them or only sell them?{+amenity}{+offers}
    Is [asked:cat boarding] available through you guys?{+amenity}{+offers}
    Can you [asked:go clay shooting] at your place?{+amenity}{+offers}
    Do you do [asked:gift cards]?{+amenity}
    do you do [asked:a student discount]{+amenity}{+price}
    Do you offer [asked:free parking]?{?parking}{*price}
    do u take [asked:walk ins]{+amenity}
    Do you allow [asked:dogs in the waiting room]?{+amenity}
    Do you do [asked:tea and coffee while I wait]?{+amenity}
    Do you offer [asked:a guarantee]?{+amenity}
    Do you do [asked:Sundays]?{?openhours}{*availability}{+hours}
    Can you do {day} at {time}?{+availability}{*book}
    could you do a [wanted:[term:fringe trim]] {day}{+availability}{*book}
    Any [wanted:[term:padel]] slots {day} [time:evening]?{+availability}
    [asked:When] do you do [wanted:[term:aqua aerobics]]?{?openhours}{+hours}
    [asked:Who] does the [wanted:[term:piercings]]?{+amenity}{+staff}
    [asked:How do you do] a [*wanted:[term:keratin treatment]], is it painful?{+amenity}
    I need you to [wanted:unblock a drain]{*book}
    Do you [asked:send reminders]?{+amenity}
    do you run [asked:a waiting list]{+amenity}
    [asked:What do you charge] to do [wanted:[term:engraving]]?{?price}{+price}
- scenes: listed listed nomatch stumped narrowing
  domains: business
  turns: |
    none of those. do you do [asked:colour correction]{*decline}{+amenity}{+offers}
    So no [asked:squash], then?{+amenity}{+offers}
    I don't see [asked:microchipping] there. Don't you do it?{+amenity}{+offers}
    What I'm asking is whether you [asked:mend zips] at all{+amenity}{+offers}
    No, I mean can you [asked:service a ride-on mower]?{*decline}{+amenity}{+offers}
    you dont do [asked:kids lessons]?{+amenity}{+offers}
    Nothing like [asked:acupuncture]?{+amenity}{+offers}{*list}
    And [asked:sea kayaking] is not existing with you?{+amenity}{+offers}
    So that's everything you do?{*list}{*another}
    ok what do you do then{+list}{*help}
- scenes: asking confirming checked
  domains: business
  turns: |
    Before we go on, do you do [asked:beard colouring] at all?{+amenity}{*hold}{+offers}
    yes please. do you also [asked:clean gutters]?{+affirm}{*book}{+amenity}{+offers}{*also}
    hang on, is [asked:hand stripping] something you do{+amenity}{*hold}{+offers}
    Yes. Do you do [asked:contactless]?{+affirm}{*book}{+amenity}{*price}
- scenes: site told
  domains: restaurant
  turns: |
    Do you do [asked:outside catering]?{+amenity}{+offers}
    do you host [asked:wakes]{+amenity}{+offers}
    Does the chef give [asked:cookery lessons]?{+amenity}{+offers}
    do you do [asked:high chairs]{+amenity}
- scenes: site told
  domains: hotel
  turns: |
    Do you do [asked:weddings]?{+amenity}{+offers}
    can you get [asked:a massage] at the hotel{+amenity}{+offers}
    Do you offer [asked:late checkout]?{+amenity}
# The last question again, of something else.
- scenes: answered answered told
  domains: business
  turns: |
    and the [wanted:[term:Depot]]?{+echo}
    same question for the [wanted:[term:twin]]{+echo}
    What about the [wanted:[term:Garden Suite]]?{+echo}
    n the [wanted:[term:skin fade]]{+echo}
    How about [wanted:[term:Court 2]]?{+echo}
    And [wanted:[term:Heron Lodge]], the same?{+echo}
    ditto for [wanted:[term:pilates]]{+echo}
    [wanted:[term:Bluebell]] too?{+echo}{*also}
    Is that true of the [wanted:[term:Coach House]] as well?{*amenity}{+echo}
    And the other one?{*another}{+echo}
    what about the others{*list}{*another}{*among}{+echo}
    Thank you. And for a [wanted:[term:half leg wax]]?{*thanks}{+echo}
    ok and the [wanted:big] one{+echo}
    And in case of [wanted:[term:private lesson]]?{+echo}
    Likewise the [wanted:[term:Boathouse]], if you'd be so kind{+echo}
    wb [wanted:[term:acrylics]]{+echo}
    Same for [wanted:[term:<first-name>]]?{+echo}
    Gotcha. How 'bout the [wanted:[term:bunkhouse]]?{+echo}
    now the [wanted:[term:Stable Room]]{*book}{+echo}
    And for [asked:children]?{*amenity}{+echo}
    what about [asked:cats]{+amenity}{+echo}
    and [asked:pensioners]?{*amenity}{+echo}
    And with [wanted:long hair]?{+echo}
    and for {people}?{*availability}{+echo}
    And if it was {stay} nights?{*availability}{+echo}
    what about {day:Sundays}?{*availability}{*hours}{+echo}
    and {day}?{*availability}{+echo}
    And at [day:weekends]?{*availability}{*hours}{+echo}
    {day:saturdays} the same?{*availability}{*hours}{+echo}
    how about [asked:in winter]{*amenity}{*hours}{+echo}
    I see. And on [asked:bank holidays]?{*amenity}{*hours}{+echo}
    and in the [time:evening]{*availability}{+echo}
    Does that go for the [wanted:[term:family room]] too?{*amenity}{+echo}
    And for a [age:six year old]?{*amenity}{+echo}
    or the [wanted:[term:Shepherd's Hut]]?{*another}{+echo}
    Tell me the same about [wanted:[term:Studio B]]{+echo}
    the [wanted:[term:deluxe valet]]?{*book}{+echo}
    Hm. What of the [wanted:[term:Lilac Room]]?{+echo}
    And is there [asked:a hairdryer]?{+amenity}
    and [asked:how do I get there] from the station{*amenity}{?address}
    And [asked:how long] does a [wanted:[term:pedicure]] take?{?duration}
    and can I book it for {day}{+book}
    And what [asked:time do you close]?{?openhours}{+hours}
    And [asked:do I pay now or on the day]?{+amenity}{+price}
    And does the [*wanted:[term:Coach House]] have [asked:a freezer]?{+amenity}
    and my name's [person:<first-name> <surname>]{*book}
    What about that! I'd no idea. Thank you.{+thanks}
    How about you just book me the [wanted:[term:twin]] for {day}{+book}
    and thats all, cheers{+bye}{*thanks}
    And I'll take the [wanted:[term:Garden Suite]], please.{+book}{*also}
    Sorry, same question, I didn't follow that{*help}{*echo}
    And what [wanted:classes] are there?{+list}
- scenes: answered answered told
  domains: restaurant hotel attraction
  turns: |
    and {name}?{+echo}
    What about {name}?{+echo}
    same for {name} pls{+echo}
    And at {name}?{+echo}
    Thanks, and the same question about {name}{*thanks}{+echo}
    how bout {name}{+echo}
    {name} as well?{*also}{+echo}
    And for {name} how is it?{+echo}
    Is it the same story at {name}?{*amenity}{+echo}
    and the other place?{*another}{+echo}
    What about the second one?{*another}{+echo}
    And what's the [asked:postcode]?{?postcode}
    And is {name} [asked:easy to reach by bus]?{+amenity}
    and do they have [asked:toilets for the disabled]{+amenity}
- scenes: told told answered
  domains: restaurant
  turns: |
    and {day:Mondays}?{*availability}{*hours}{+echo}
    What about at [time:lunchtime]?{*availability}{*hours}{+echo}
    and [asked:gluten free]?{+amenity}{+echo}
    How about [asked:Christmas Day]?{*amenity}{*availability}{*hours}{+echo}
    And [asked:out on the terrace]?{+amenity}{+echo}
    same on {day}?{*availability}{*hours}{+echo}
    And could we have a table {day} at {time}?{+book}{*availability}
- scenes: told told answered
  domains: hotel
  turns: |
    and for [asked:a second dog]?{+amenity}{+echo}
    What about [asked:motorbikes]?{*amenity}{+echo}
    And [asked:in the annexe]?{+amenity}{+echo}
    And when is [asked:check-in]?{+amenity}
- scenes: answered
  domains: train
  turns: |
    and on {day}?{+echo}
    What about from {departure}?{+echo}
    same question but to {destination}{+echo}
    And the one after it?{*later}{+echo}
    And I'll need {people} tickets.{+book}
- scenes: refused retimed retimed
  domains: restaurant business
  turns: |
    how about {time:8}?{*availability}{*book}{*change}{*decline}
    What about {day} then?{*availability}{*book}{*change}{*decline}
    and {time}?{*availability}{*book}{*change}{*decline}
    Hmm. How about we come {day} at {time}?{*availability}{*book}{*change}{*decline}
    no good, what about the [time:morning]{*availability}{*book}{*change}{+decline}
    And if we were only {people}?{*availability}{*book}{*change}{*decline}
- scenes: offered confirming
  domains: business
  turns: |
    I'd rather not. How about the [wanted:[term:Loft]] instead?{*decline}{*another}{*change}{*book}
    what about making it {time}{*availability}{*book}{*change}{*decline}
    How about {day} instead, that's my day off{*availability}{*book}{*change}{*decline}
# Leaving the choice to us.
- scenes: listed listed listed narrowing
  domains: business
  turns: |
    either will do{*book}{+any}
    you pick{*book}{+any}
    Oh, I really don't mind, dear. You know them better than I do.{*book}{+any}
    surprise me{*book}{+any}
    idc which{*book}{+any}
    Makes no difference to us{*book}{+any}
    For me is the same, you can decide{*book}{+any}
    Dealer's choice!{*book}{+any}
    whatever you think's best{*book}{+any}
    I'm easy{*book}{+any}
    They both sound fine, so just put us in one of them{+book}{+any}
    any of em{*book}{+any}
    A bed's a bed. Give me what you like for {day}.{+book}{+any}
    Flip a coin{*book}{+any}
    no preference{*book}{+any}
    I'll leave that to you{*book}{+any}
    Whichever is [rank:cheaper]{*book}{+any}
    whichever's [rank:bigger], {day} for {stay} nights{*book}{+any}
    Not fussed, as long as it's {day}{*book}{*hedge}{+any}
    one or the other, doesnt matter, {time}{*book}{+any}
    Six of one, half a dozen of the other. Go ahead and book one.{+book}{+any}
    Any one that's free at {time} is good{*book}{*availability}{+any}
    your call{*book}{+any}
    We'd be happy in any of the three{*book}{+any}
    [wanted:[term:Wren]] or [wanted:[term:Robin]], whichever you've got{*book}{+any}
    I'll go with whoever has a gap{*book}{+any}
    all the same to me tbh{*book}{+any}
    Just choose for me please, I'm hopeless at this{*book}{+any}
    neither, thanks{+decline}{*thanks}
    I don't like either of them{+decline}{*another}
    both please{*book}{+also}
    I can't choose, let me ask my wife{+hold}
    Which would you pick?{*compare}{*any}
    I do mind, actually. It has to be the [wanted:[term:Turret Room]].{*book}
    I'll pick the [wanted:[term:deep tissue]]{+book}
    do you have any others{+another}{*list}
    Can I [asked:choose when I get there]?{+amenity}
    Does it matter which I choose?{*compare}{*amenity}
    the first one{*book}
    Not just any room, I want the one with [wanted:the balcony]{*book}
    Would either [asked:suit a beginner]?{+amenity}{+compare}
- scenes: listed listed offered
  domains: restaurant hotel
  turns: |
    Any of those is fine{*book}{+any}
    just pick one and book it for {people}{+book}{+any}
    I don't know the town, so I'll trust your judgement{*book}{+any}
    dont care which, whichever has space {day}{*book}{*availability}{+any}
    Either one works for us{*book}{+any}
    Choose you, please, and give me the [asked:address]{?address}{+any}
    whichever is [rank:best rated]{*book}{+any}
    We're too tired to care. One of them, any one.{*book}{+any}
    are any of them free {day}{+availability}
    Is either [asked:near the station]?{+amenity}{+compare}
    I don't fancy any of those{+decline}{*another}
    Let me pick, give me a minute{+hold}
- scenes: listed
  domains: attraction
  turns: |
    any will do, whats the [asked:postcode]{?postcode}{+any}
    Pick your favourite and tell me [asked:where it is]{?address}{+any}
- scenes: retimed retimed checked
  domains: restaurant business
  turns: |
    either time is fine{*book}{*affirm}{+any}
    Any of those would suit, you choose{*book}{*affirm}{+any}
    Both work, so whichever's easier for you{*book}{*affirm}{+any}
    im free all day, stick me in one of them{+book}{*affirm}{+any}
    Doesn't matter which, we're retired{*book}{*affirm}{+any}
    One or other is good for me, as you prefer{*book}{*affirm}{+any}
    I can't do either{+decline}
    any time [time:after 4]{*book}{*availability}{*decline}{*change}
    Do you have any on {day}?{+availability}{*decline}{*change}
    Is either of those [asked:likely to be quiet]?{+amenity}{*compare}
    I don't mind waiting, {time} is fine{*affirm}{*book}
    whatever, forget it{+decline}{+hold}
- scenes: site told asking
  domains: business
  turns: |
    A [wanted:[term:cut and finish]] {day}, don't mind who with{+book}{+any}
    any court will do, {day} at {time}{*book}{+any}
    Put us in whatever room you like, {stay} nights from {day}{+book}{+any}
    I don't mind [asked:paying a deposit], is there one?{+amenity}{+price}
    Can I [asked:pick it up] afterwards either at the shop or the yard?{+amenity}
    either {day} or never, I'm away after that{*book}{*availability}
# The same, in the middle of an order or after a refusal.
- scenes: asking narrowing refused nomatch
  domains: business
  turns: |
    Depends. Which of the rooms [wanted:has no steps up to it]?{+list}{*amenity}{*hold}{+among}
    is there another cabin with [wanted:a deck]{*list}{*amenity}{*another}{+among}
    But we did so want [wanted:the sea]. What other rooms look onto it?{+list}{*amenity}{*another}{+among}
    first tell me if any court has [wanted:a ball machine]{*list}{*amenity}{*hold}{+among}
    I haven't decided on dates. Have any of the cottages got [wanted:a stair gate]?{*list}{*amenity}{*hold}{+among}
    well do you at least do [asked:patch repairs]{+amenity}{+offers}
    Maybe I'm in the wrong place. Are you the ones who [asked:fit tow bars]?{+amenity}{+offers}
    Before the date, I must know if you [asked:translate birth certificates]{+amenity}{*hold}{+offers}
    Wait, so is [asked:Invisalign] a thing at this office or not?{+amenity}{+offers}
    Any other room is fine, whatever's left{*book}{*another}{*availability}{+any}
    honestly just give me one of them, i dont need to know which{+book}{+any}
    Any of your groomers will do, he loves everybody{*book}{+any}
    what [wanted:sessions] do you have then{+list}
    Remind me what [wanted:cottages] there are{+list}
    Is the shower in it [asked:over the bath or separate]?{+amenity}
    which nights have you got{+availability}
    Is there any chance of {day}?{+availability}{*book}{*change}
    is there [asked:a cancellation list] I can go on{+amenity}
- scenes: listed listed narrowing
  domains: business
  turns: |
    They're all Greek to me. Put down what most people have.{*book}{+any}
    eeny meeny... you decide lol{*book}{+any}
    It is immaterial to me which, thank you{*book}{*thanks}{+any}
    Works either way. {day} if you can.{*book}{*availability}{+any}
    happy with whichever, theres {people} of us{*book}{+any}
    Use your best judgment, I trust y'all{*book}{+any}
    no strong feelings, go with the one thats less hassle for you{*book}{+any}
    He won't know the difference, he's a dog. Either.{*book}{+any}
    Take whichever is [rank:shorter] and book it for {day}{+book}{+any}
    Don't pick for me, tell me how they differ{+compare}{*hold}
    My daughter will decide, she's the fussy one. I'll come back.{+hold}{*bye}
    can't afford either tbh{+decline}{*hold}
    I'd prefer the [wanted:quiet] one{*book}
    Whichever I go for, is there [asked:somewhere to change]?{+amenity}
    which is [rank:cheaper]{*compare}{+price}
- scenes: answered told
  domains: business
  turns: |
    k. and [wanted:[term:kids cuts]]{+echo}
    And supposing it were the [wanted:[term:Mill Cottage]]?{+echo}
    Right you are. And the [wanted:single], dear?{+echo}
    what abt [asked:teenagers]{*amenity}{+echo}
    Is also like this for [wanted:[term:group lesson]]?{*amenity}{+echo}
    Same deal with the [wanted:[term:pontoon]]?{*amenity}{+echo}
    and {day:the day after}?{*availability}{*hours}{+echo}
    And for [wanted:an estate car]?{+echo}
    Okay, and how about [asked:without a membership]?{*amenity}{+echo}
    and do you [asked:restring rackets]{+amenity}{+offers}
    And is [asked:dog sitting] something you'd consider?{+amenity}{+offers}
    And which huts have [wanted:a skylight]?{+list}{*amenity}{+among}
    And is that one [asked:heated or not]?{+amenity}
    and [asked:what should i bring]{+amenity}
    What about it is [asked:so strenuous]?{+amenity}
    same name as before, [person:<surname>]{*book}
    And that's fine by me, go ahead{*affirm}{+book}
    Do you do [asked:receipts for expenses]?{+amenity}
    what [wanted:packages] do you sell{+list}
    Does it come with [asked:towels or do we bring our own]?{+amenity}{*covers}{*price}
