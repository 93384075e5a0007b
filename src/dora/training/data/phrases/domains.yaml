# Each domain's own phrases. common.yaml says how they are read.
restaurant:
  venue: (restaurant|restaurant|place to eat|{food} restaurant|{food} place|somewhere to eat|spot for dinner)
  several: |
    (<want> |either |maybe ||){food}(,| or| or|, or maybe| and/or) [wanted:{~food}](|| food| restaurant| would do| <area-part>)
    {food}, [wanted:{~food}] or [wanted:{~food}]
    (not|neither|no|anything but|anything except|we don't want|I don't like|we're not keen on|nothing) {!food} (or|nor|and no|or) [unwanted:{~food}](|| food)
    (<want> |)(a restaurant|somewhere to eat|{food} food) (in the|in) {area} or (the |)[wanted:{~area}]
    (<want> |)({pricerange} |some |good ||){food:(tacos|burritos|oysters|wings|pho|dumplings|pancakes|ribs|bagels|gelato|lobster|falafel)}(|| <area-part>)
    (<want> |){food}(,| but|, just) not [unwanted:{~food}]
    (we|I|the kids) (fancy|really fancy|quite fancy|all fancy) (some|a bit of|a|) {food}(| food)
  own-room: (does|has|would) {name} (have|got) <room> <at>
  noun: (restaurant|restaurant|restaurant|place|spot|eatery)
  unit: (a table|a table|table|a reservation|dinner|lunch)
  booking: (table|table|restaurant|restaurant booking|dinner|dinner reservation|table booking)
  food-bare: (some |maybe |||){food}(||| food| cuisine)
  food-part: |
    (serving |that does |with |for |some ||||){food}( food| food| food| cuisine| grub| dishes| cooking| stuff||||||)
  time-bare: (||||at |around |about |say |for ){time}
  time-part: (at|at|at|at|around|about|for about|@|at around) {time}
  part: (<food-part>|<food-part>|<area-part>|<pricerange-part>)
  detail: |
    <people-part>
    <day-part>
    <time-part>
    ({day} {time}|{time} {day}|{time} on {day}|{day} at {time})
  new: ({time}|{time}|{day}|{day}|{people} people|{people} of us|a table for {people}|{day} at {time}|<detail>)
  offering: (cuisines|kinds of food|types of food|sorts of food|food options){?food}
  correction: |
    ({time}(,|) not {~time}|not {~time}(,| but) {time}|{day}(,|) not {~day}|{people} people(,|) not {~people}|{day} instead of {~day})
    (change|move) (it|the booking|the table) from ({~time} to {time}|{~day} to {day})
    (change|update|move) the (time to {time}|day to {day}|date to {day}|number of people to {people}|party size to {people})
    (there'll be|we're|we are|it's) {people} (of us |)(now|after all)
  search: |
    (<want> |)(a |an |some |)({pricerange} ||){food}( <noun>| <noun>| food|)( <area-part>|)
    (<want> |)(a |){pricerange} (restaurant|place to eat|eats|food|dinner|meal)( <area-part>|)( <food-part>||)
    (<want> |)(a restaurant|somewhere to eat|a place to eat|food|dinner|lunch|restaurants|a bite to eat|somewhere for dinner)(,|) <criteria>
    (<want> |)(a restaurant|somewhere to eat|food|restaurants|a place for lunch|restaurant)
    (I'm hungry|starving|where can we eat|where's good for dinner|we want to eat out|feed me)(|, <criteria>| <area-part>)
    (craving|in the mood for|I feel like|fancy some|where can I get|who does|any|any good|let's get|best) {food}( <area-part>|)( {day}||)
    ({food}(,|) {pricerange}(,|) {area}|{area} {food}|{food} {area}|{food}, {area}, {pricerange})
    <want> (a |){food} <noun> (<area-part> |)<details>{*book}
    (<want> |)(a restaurant|somewhere to eat|food)( <area-part>|)(,|) (but not|not|anything but|no|except) {!food}
    (<want> |)(a |)({food} <noun>|restaurant)(,|) <any>
    (<want> |)(some |a bit of |proper |good |decent |authentic |){food} (grub|nosh|scran|eats|cooking|dishes|joint|takeaway|meal|dinner|lunch|for dinner|for tea|for lunch)( <area-part>|)
    (<want> |)(some grub|a bite|a meal out|something to eat|brunch|supper|a feed|somewhere to dine|somewhere to grab lunch|a nice meal|a spot of lunch)(| <criteria>| <area-part>)
    (I |we |do you |)(fancy|really fancy|quite fancy) (a|an|some|) {food}(| food| meal)( <area-part>|)(| {day})
    (is there|are there|anywhere|who|which places) (serving|doing|that do|selling) {food}(| food)( <area-part>|)
    (<want> |)(a |)(nice|decent|good|proper|lovely|[wanted:(quiet|romantic|lively|family friendly|cosy)]) ({food} |)(restaurant|place to eat|dinner|meal)( <area-part>|)(| <day-part>| <day-part> <time-part>)
    {people:(my wife and I|me and my husband|my partner and I|the 4 of us|me and 2 friends)} (would love|want|are after|would like|are looking for) (a |some |){food} (dinner|lunch|meal|food)( <day-part>|)( <time-part>|)
    (<want> |what about |)a {food:(pub|cafe|coffee shop|pizzeria|steakhouse|chippy|curry house|bakery|diner|burger bar)}( <area-part>|)
    (what|which) (restaurants|places to eat) (have you got|are there|do you have)( <area-part>|){+list}
    (anything|anywhere|somewhere|where's good) (to eat|for food|for lunch|for dinner|for breakfast)( <area-part>|)
  order: |
    (<book> |<book> |<want> |){+book}(a table|table) (at|at|in) {name}( <details>| <details>|)
    (<book> |<book> |){+book}(a table|table) <details> at {name}
    (book|reserve|please book|can you book|I'd like to book) {+book}{name}( <details>| <details>|)
    (<book> |<book> |<want> |){+book}(a table|table)( <details>| <details>|)
    (<book> |){+book}(a table|table) (at a|in a|somewhere) ({pricerange} |){food}( <noun>|)( <area-part>|) <details>
    (book|reserve|book me|book us) {+book}a ({pricerange} |){food} <noun>( <area-part>|)( <details>|)
    (I'd like to make|can I make|make) a (dinner |restaurant |lunch )(reservation|booking){+book}( at {name}|)( <details>|)
    {name}(,|) <details>{*book}
    (does|has) {name} (have|got) (a table|space|room|availability) <details>{+availability}
    (table|dinner|lunch|reservation|booking) for {people}{+book}( at {name}|)(,|) ({day} {time}|{day} at {time}|at {time} {day}|<time-part>|<day-part>)
    (can you|could you|can u) (get|fit|squeeze) (us|me) in{+book} at {name} <details>
    (we want|I'd like|we'd like|I want) to (eat|dine|have dinner|have lunch) at {name} <details>{*book}
    (<book>|<want>|can I get|could we have|any chance of) {+book}a table (for |for ||)({day:(tonight|tomorrow|today|this evening|tomorrow night)}|{day})(| <people-part>| <time-part>| lunchtime| evening)
  linked: |
    (<want> |)(a restaurant|somewhere to eat|a {food} <noun>|{food} food|dinner) (in the same area|in that area|nearby|near there|close by|in the same part of town|around there){area@}
    (<want> |)(a restaurant|somewhere to eat|a {food} <noun>) (near|close to|next to|in the same area as|by) (the hotel{area@hotel.area}|my hotel{area@hotel.area}|the (museum|attraction|park){area@attraction.area})
    (<want> |)(a restaurant|a {food} <noun>) (in|with|at) the same (price range{pricerange@}|area and price range{area@}{pricerange@})
    <book> a table{+book} (at {name} |)(for the same (people|group|number){people@}|for {people}) (on the same day{day@}|that night{day@}|that evening{day@}) <time-part>
    (<book> a table|a table|table|dinner){+book} (at {name} |)(<people-part> |)(for the same night|the same night|same night|same day|for the same day|for that day|on the day we arrive|on our first night){day@}( <time-part>|)
    (<book> a table|a table|table){+book} (at {name} |)(for all of us|for the same party|same people|same group|for us all){people@}( <day-part>|)( <time-part>|)
    (anything|anywhere|somewhere|what is there|where's good) (nearby|near there|close by|around there|near it){area@} (to eat|for lunch|for dinner|for food)
  any: |
    <any-area>
    <any-price>
    (any food|any cuisine|any kind of food|I'll eat anything|the cuisine doesn't matter|whatever food|forget the cuisine)(|| is fine){food=dontcare}
  swap: ({food} (instead of|rather than|not) {~food}|not {~food}(,| but) {food}|{area}(,|) not {~area}|forget {~food}, {food}|{pricerange}(,|) not {~pricerange})
  negation: |
    (no, |please |just |hmm |||)(not|not|no|anything but|anything except|nothing|I don't like|I don't want|I hate|we're sick of|something other than|no more|avoid) {!food}(|| food)
    (not in|anywhere but|anywhere except|not|outside|away from|I don't want to be in|avoid) (the |){!area}
    (not|nothing|nowhere|I don't want) {!pricerange:(expensive|cheap|pricey)}
    <area-part>(,| but) (not|no|nothing) {!food}
  fact: (<contact>|<contact>|<contact>|<contact>|price range{?pricerange}|area{?area}|cuisine{?food}|opening hours{?openhours})
  own-question: |
    <contact-question>
    (what food do they (do|serve)|what kind of food is it|what cuisine is that|what do they serve|is it {~food}|do they do {~food} food){?food}
    (how expensive is it|is it {~pricerange}|how much is it|is it pricey|what are the prices like|what does it cost){?pricerange}
    (what area is it in|which part of town|what area|whereabouts is it|is it in the {~area}|is that in {~area}){?area}
    (when do they (open|close)|what time does it (open|close|shut)|what are their hours|are they open late|when is it open|how late are they open){?openhours}
    (do they have|is there) (parking{?parking}|wifi{?internet})
    (what's the damage|will it break the bank|is it dear|how dear is it|how pricey|how much will it set us back|is it affordable|what sort of prices|price|prices|cost|how much){?pricerange}
    (what sort of grub|what's the food|what do they cook|what kind of place is it|what type of restaurant|what's their speciality){?food}
    (where do we park|can we park there|is there a car park|can I park nearby|what about parking|is parking easy){?parking}
    (is it open|are they open|do they open) (on {~day}|{~day}|late|for lunch|on sundays|at weekends|now|at {~time}){?openhours}
hotel:
  venue: ({~type:hotel}|{~type:hotel}|{type}|place to stay|room)
  at: (<details>|<day-part>|<day-part> <stay-part>|<range>|<range>(,|) <party-and-rooms>|<party-and-rooms> <day-part>)
  party-and-rooms: |
    for {people:(<small>|<digit>) adults(,| and| with| plus|) (<small>|<digit>|a) (child|children|kids|baby|toddler|teenagers)}
    for {people:(<small>|<digit>) (people|adults|guests) in (<few>|<digit>) rooms}
    <people-part>
  shifting: (<other-length>|<other-length>|<more-people>)
  several: |
    (<want> |)a {type} or (a |)[wanted:{~type}](|| <area-part>)
    (<want> |)a <lodging> (in the|in) {area} or (the |)[wanted:{~area}]
    (not|neither|anywhere but) (in |)the {!area} (or|nor) the [unwanted:{~area}]
    (<want> |)(a hotel|somewhere to stay|a place to stay) <day-part> <stay-part>(,|.) (must have|has to have|it needs|need|gotta have|we must have|can't do without) (parking{parking=yes}|wifi{internet=yes}|a car park{parking=yes}|parking and wifi{parking=yes}{internet=yes})
    (<want> |)(a |the |)[wanted:(double room|twin room|suite|king room|family room|sea view room|single|[term:deluxe double]|[term:garden suite])] <at>{*book}
  own-room: (does|has|would) {name} (have|got) (a room|rooms|vacancies|anything|space) <at>
  noun: (hotel|hotel|hotel|place|accommodation)
  lodging: ({%type:hotel}|{%type:hotel}|{type}|{type}|place to stay|room|accommodation|bed for the night)
  unit: (a room|a room|room|rooms|a stay|a reservation)
  booking: (room|hotel|hotel|hotel booking|hotel room|stay|hotel reservation)
  type-bare: (a |a |)({type}|{type:hotel})
  type-part: |
    (a |preferably a |it should be a |)({type}|{type}|{type:hotel})
    (a proper|an actual|a real|it has to be a|must be a) {type:hotel}
  stars-bare: "{stars}(|| stars| star)"
  stars-part: (with |rated |||){stars}( stars| star|-star|*| star rating)
  parking-bare: ((yes|yes please|yeah|I do|we do){parking=yes}{*affirm}|(no|nope|not needed){parking=dontcare}{*decline})
  parking-part: |
    (with|with|has|that has|must have|I need|needs|including|plus|) (free ||)(parking|parking|a car park|somewhere to park|a parking space){parking=yes}
    (with|with|has|must have|) (free |)(parking and wifi|wifi and parking|internet and parking){parking=yes}{internet=yes}
    ((without|with no|no) parking{parking=no}|with parking{parking=yes}|with parking{parking=yes})
    (I'm driving so|we have a car so|we're bringing the car,|I'll be driving,) (I need|we need|it needs|with) (parking|a space|a car park){parking=yes}
    (with|that has|and|with its own|where there's) (a car park|a car park|a garage|on-site parking|a parking lot|room for the car){parking=yes}
    (where I can park|where we can leave the car|parking is a must|parking essential|parking included|parking needed){parking=yes}
  internet-bare: ((yes|yes please|yeah|I do|we do){internet=yes}{*affirm}|(no|nope|not needed){internet=dontcare}{*decline})
  internet-part: |
    (where the wifi is free|where wifi doesn't cost extra|that doesn't charge for (wifi|internet)){internet=yes}
    (with|with|has|that has|must have|I need|needs|including|plus|) (free ||)(wifi|wi-fi|internet|WiFi|wireless){internet=yes}
    ((without|with no|no) (wifi|internet){internet=no}|with wifi{internet=yes}|with internet{internet=yes})
    (wifi is a must|wifi essential|wifi included|where I can get online|with a decent connection|with broadband|with good wifi|I have to work so wifi){internet=yes}
  stay-bare: ({stay}|{stay}|just {stay}|{stay} nights|{stay:a week}|{stay:a fortnight}|just {stay:the night})
  day-bare: ((||||on |for |from ){day}|(||||on |for |from ){day}|<range>)
  stay-part: |
    (for |for |staying ||){stay} (nights|nights|nights|night|days|nts)
    for ({stay:a week}|{stay:a night}|{stay:one} night|{stay:a couple of} nights|{stay:two weeks}|{stay:the night})
  day-part: |
    (from |from |starting |arriving |checking in |on |beginning |starting on |for ||){day}
    <range>
  part: (<type-part>|<area-part>|<area-part>|<pricerange-part>|<stars-part>|<parking-part>|<internet-part>)
  detail: (<people-part>|<day-part>|<stay-part>)
  new: ({stay} nights|{stay} nights|{day}|{people} people|{people} guests|{stay} nights from {day}|<detail>)
  offering: (types of (place|hotel|accommodation){?type}|kinds of places{?type})
  correction: |
    ({stay} nights(,|) not {~stay}|{day}(,|) not {~day}|{people} people(,|) not {~people}|{stay} nights instead of {~stay})
    (change|update|move) the (check-in to {day}|date to {day}|number of nights to {stay}|number of guests to {people})
    (extend|shorten) (it|the stay|our stay) to {stay} nights
  search: |
    (<want> |)(a |an |)({pricerange} ||)({stars} star |{stars}-star |||)<lodging>( <criteria>| <area-part>|)
    (<want> |)(a |)({pricerange} ||)<lodging>(,|) <criteria>
    (<want> |)(somewhere to stay|somewhere to sleep|a place to crash|hotels|lodging|a hotel|hotel)(| <criteria>| <criteria>)
    (where can I|where should we|I need to) (stay|sleep)( <area-part>|)
    <want> a <lodging> (<part> |)<details>{*book}
    (<want> |)a <lodging>(,|) (<any>|not in the {!area}|but not a {!type})
    (<want> |)(somewhere to kip|somewhere to crash|a bed|beds|digs|somewhere for the night|a place to sleep|a place to kip|somewhere to stop over|a roof over our heads|somewhere to spend the night|an overnight stay|somewhere to lay my head|a base for the weekend)(| <criteria>| <criteria>| <parking-part>)
    (we're|I'm) (staying over|stopping overnight|staying the night)(,|.| and) (need|we need|I need|looking for) (a room|a bed|somewhere|a place)(| <criteria>)
    (<want> |)(a hotel|accommodation|accomodation|accom|a place to stay|somewhere to stay|lodgings|an airbnb|a room) for ({day}|{day}|{day:(next|this|the) weekend}|{stay} nights|{people} people){*book}
    (what|which) (hotels|places to stay|accommodation) (have you got|are there|do you have)( <area-part>|){+list}
    (<want> |)(a |)(nice|decent|good|[wanted:(quiet|romantic|family friendly|cosy|modern)]) <lodging>(| <criteria>| under 100 quid| for under £80)
  order: |
    (<book> |<book> |<want> |){+book}(a room|room|rooms|a stay) (at|at|in) {name}( <details>| <details>|)
    (<book> |){+book}(a room|room) <details> at {name}
    (book|reserve|please book|can you book|I'd like to book|book me into) {+book}{name} (<stay-part>|<stay-part> <details>|<details> <stay-part>)
    (book|reserve|can I book|I'd like to book|I want to reserve) {+book}(a room|a hotel room|a double room)( <details>| <details>|)
    (book|reserve|book me|book us) {+book}a ({pricerange} |)<lodging> <part>(,|) <details>
    {name}(,|) <stay-part> <details>{*book}
    (do you have|have you got|is there|any) (a room|rooms|a vacancy|availability)( free| available|) <details>{+availability}
    (can you|could you) (put us up|check us in|get us in|get me in){+book} at {name} <details>
    (we want|I'd like|we'd like|I want) to stay at {name} <details>{*book}
    (room|rooms|a double|a bed) for {people}{+book}( at {name}|)(,|) (<day-part> <stay-part>|<stay-part> <day-part>|<stay-part>|<day-part>)
    (<want>|<book>) {+book}(a room|a bed|a double room|a single room|a twin|a family room) (for |for |)({day:(tonight|tomorrow|tomorrow night|tonight)}|{day})(| <people-part>| <stay-part>)
    (<want>|<book>) {+book}[people:({~stars} rooms|a couple of rooms) for {people}( people| people each| adults|)](| <day-part>)
  linked: |
    (<want> |)a ({pricerange} |)<lodging> (in the same area|in that area|nearby|near there|close by|in the same part of town){area@}(||| (for the same night|that night|on the same day){day@})
    (<want> |)a <lodging> (near|close to|in the same area as|by) (the restaurant{area@restaurant.area}|the (museum|attraction|park){area@attraction.area})
    (<want> |)a <lodging> (in|with|at) the same (price range{pricerange@}|area and price range{area@}{pricerange@})
    (book|reserve) a room{+book} (at {name} |)(for the same (people|group|number){people@}|for {people}) (from the same day{day@}|that night{day@}|starting that day{day@}) <stay-part>
    (<book> a room|<want> a room|a room|room){+book} (at {name} |)(<people-part> |)(for the same night|the same night|same night|same day|for that night|for that evening|after the dinner){day@}( <stay-part>||)
    (<want> |)(somewhere to stay|a hotel|a bed|a place to stay)( <part>|) (for the same night|that night|for that night|on the same day){day@}
    (can you also find|could you find us|we also need|and) (a hotel|somewhere to stay|a room|a place to stay) (for|on) (that night|the same night|that evening|the same date|then){day@}
  any: |
    <any-area>
    <any-price>
    (any rating|any number of stars|stars don't matter|forget the stars|I don't care about the rating){stars=dontcare}
    (any type|any kind of place|the type doesn't matter|hotel or guesthouse, either){type=dontcare}
    (I can do without|forget the|never mind the|I don't care about|skip the|drop the) (parking{parking=dontcare}|wifi{internet=dontcare}|internet{internet=dontcare})
    (parking{parking=dontcare}|wifi{internet=dontcare}) (doesn't matter|isn't important|is optional)
  swap: (a {type} (instead of|rather than|not) a {~type:hotel}|a {type:hotel}(,|) not a {~type}|{area}(,|) not {~area}|{stars} stars(,|) not {~stars}|{pricerange}(,|) not {~pricerange})
  negation: |
    (not a|no|anything but a|I don't want a|anything except a) {!type}
    (not in|anywhere but|anywhere except|not|outside|away from|avoid) (the |){!area}
    (not|nothing|nowhere|I don't want) {!pricerange:(expensive|cheap|pricey)}
  fact: (<contact>|<contact>|<contact>|<contact>|price range{?pricerange}|area{?area}|(star rating|stars|rating){?stars}|type{?type}|(parking situation|parking info){?parking}|(wifi situation|internet info){?internet})
  own-question: |
    (what sort of|what kind of|what are the) (room rates|rates|prices)( are they| do they have|){?pricerange}
    (what's|what is|tell me|and) the (star rating|number of stars){?stars}
    (what|which) part of (town|the city) is (it|that) in{?area}
    <contact-question>
    (do they have|does it have|is there|has it got|any|do you have) (free ||)(parking{?parking}|a car park{?parking}|wifi{?internet}|internet{?internet}|wi-fi{?internet})( there||)
    (can I park there{?parking}|can I get online there{?internet}|is parking included{?parking}|is the wifi free{?internet}|does it have parking and wifi{?parking}{?internet})
    (how many stars|how many stars does it have|what's it rated|is it {~stars} star|how many stars is it){?stars}
    (how expensive is it|is it {~pricerange}|how much is it|how much per night|how much is a room|what are the rates){?pricerange}
    (what area is it in|which part of town|whereabouts is it|is it in the {~area}){?area}
    (is it a {~type:hotel} or a {~type}|what kind of place is it|what type is it|is that a {~type}){?type}
    (what about|how about|and|is there any|will there be|do they offer|does it come with|do you know if it has|can you check if there's|tell me if they have|I need to know whether it has|got|have they got|what's the deal with) (free ||)(parking{?parking}|wifi{?internet}|internet{?internet})?
    (parking?{?parking}|wifi?{?internet}|where do I park{?parking}|can we leave the car there{?parking}|is there somewhere to park{?parking}|will I have internet{?internet})
    (what's the damage|will it break the bank|is it dear|how pricey|how much will it set us back|what's the nightly rate|price|cost|how much){?pricerange}
    (has it got|do they have|will I find|are we able to use|does the place have) (a car park|somewhere to park){?parking}
    (are we able to|may I|where can we|could I) park (the car|there|on site|nearby){?parking}
attraction:
  venue: (attraction|{type}|{type}|thing to do|place to visit|day out)
  several: |
    (<want> |)a {type} or (a |)[wanted:{~type}](|| <area-part>)
    (not|no|neither|anything but) {!type}s (or|nor) [unwanted:{~type}s]
    (<want> |any |what are the |)[wanted:free] ({type}s|things to do|attractions|sights)(|| <area-part>){*list}
    (<want> |)(something to do|a {type}|things to see) (that's [wanted:free]|with [wanted:free entry]|that [wanted:costs nothing]|for [wanted:(kids|a rainy day|teenagers|toddlers)])
  noun: (attraction|attraction|place|sight)
  type-bare: (a |maybe a |||){type}(|||s)
  type-part: (a |like a |some kind of |){type}
  part: (<type-part>|<area-part>)
  offering: (kinds of attractions|types of attraction|sorts of things|categories){?type}
  search: |
    (<want> |)(a |an |any |){type}( to visit||)( <area-part>|)
    (<want> |)(something to do|things to do|something to see|sights|attractions|places to visit|something fun|sightseeing|entertainment|a day out)( <criteria>| <area-part>|)
    (what's there to do|what can I see|what should we visit|what's worth seeing|anything to do|I'm bored, what's on)( <area-part>|)
    (I want to|we'd like to|can we|let's) (visit|see|go to|take the kids to) a {type}( <area-part>|)
    (things to do|something to see)( <area-part>|)(,|) (but not|not|no) (a |){!type}
    (we've got|I have) (a few hours|an afternoon|a morning|some time) (to kill|free|spare)(,|.) (any ideas|what can we do|what's around|anything to see)( <area-part>|)
    (<want> |)(somewhere to go|somewhere to take the kids|something for a rainy day|a bit of culture|touristy stuff|an outing|stuff to do|places to go|something to look at)(| <area-part>)
    (are there|got|know) any (good |nice |decent |){type}(s|)( <area-part>| around|)
    (what's on|whats on|what's happening|what is there|anything fun|anything on|what's good to see|what can we do|anything worth a visit|where can we go) (in town|around here|here|today|this weekend|for kids|with children|<area-part>|)
    (something|anything|stuff|activities|things) for (kids|the kids|children|families|teenagers|a rainy day|tourists)
  linked: |
    (<want> |)(a {type}|something to do|an attraction|things to see) (in the same area|in that area|nearby|near there|close by|around there){area@}
    (<want> |)(a {type}|something to do|an attraction) (near|close to|in the same area as|by) (the restaurant{area@restaurant.area}|(the|my|our) hotel{area@hotel.area})
  any: (<any-area>|(any kind|any type|any sort of attraction|the type doesn't matter){type=dontcare})
  swap: (a {type} (instead of|rather than|not) a {~type}|{area}(,|) not {~area})
  negation: |
    (not a|no|anything but a|I don't want a|no more|not another) {!type}
    (not in|anywhere but|not|outside) (the |){!area}
  fact: (<contact>|<contact>|<contact>|(entrance fee|price|admission|ticket price|fee|cost){?price}|(opening hours|hours|opening times){?openhours}|area{?area}|type{?type})
  own-question: |
    <contact-question>
    (how much is it|how much to get in|is it free|what does it cost|how much are tickets|do I have to pay|how much is entry){?price}
    (when is it open|what time does it (open|close)|when do they close|is it open on {~train.day}|what are the hours){?openhours}
    (what area is it in{?area}|which part of town{?area}|what kind of place is it{?type}|what is it{?type})
    (what's the damage|how much will it set us back|is there a charge|do they charge|is entry free|what's it cost to go in|price|how much){?price}
    (is it free|is that one free|free entry|do kids pay){?price}
train:
  own-room: (are there|is there|do you have|any) (seats|space|room|{people} seats|tickets) (left |free |available |)on (it|that train|that one|the {leave})
  journey: |
    (<want> a |)train <route> <day-part> {leave:between <h12>(am|pm|:30|) and <h12>(am|pm|)}
    (<want> the |)(first|earliest|next){+soonest} train <route>(| <day-part>)
    (<want> the |what's the |)[rank:(cheapest|fastest|quickest)] train <route>(| <day-part>)
    (I need to|I have to|we must) (be in|get to|reach|arrive in) {destination} (by|before|no later than|for) {arrive}(| <day-part>)(,|) (by train|which train|on the train)
    (<want> a |)train <route>(,|) (leaving|departing|setting off) (after|at|around) {leave} and (arriving|getting in) (by|before) {arrive}
  noun: train
  unit: (tickets|seats|a ticket{*book}|the train)
  booking: (train|train|train tickets|tickets|seats|train booking)
  departure-bare: (||from ){departure}
  departure-part: (from|from|leaving from|out of|departing|starting at|I'm in|I'm at) {departure}
  destination-bare: (||to ){destination}
  destination-part: (to|to|going to|heading to|into|I'm going to) {destination}
  leave-bare: (|||at |after |around ){leave}
  leave-part: (after|after|at|at|around|leaving after|leaving at|departing at|leave after|no earlier than|not before|from|leaving around) {leave}
  arrive-bare: (||by |before ){arrive}
  arrive-part: (by|by|arriving by|arrive by|to arrive before|getting in by|to be there by|I need to be there by|arriving no later than|no later than|not later than|getting there no later than|that gets in before|arriving at|get there for) {arrive}
  day-bare: ((||||on |for ){day}|(||||on |for ){day}|{day} {leave:(morning|afternoon|evening)})
  when: (<leave-part>|<leave-part>|<arrive-part>|<arrive-part>|in the {leave:(morning|afternoon|evening)})
  route: (from {departure} to {destination}|from {departure} to {destination}|{departure} to {destination}|to {destination} from {departure}|<destination-part>|<departure-part>|{departure} - {destination}|between {departure} and {destination})
  part: (<departure-part>|<destination-part>|<day-part>|<when>|<when>|<route>)
  detail: |
    (<people-part>|{people} (tickets|seats)|for {people})
    (<people-part>|{people} (tickets|seats|singles|adults|passengers)|for {people})
  new: ({people} (tickets|seats|people)|{people} (tickets|seats)|{day}|<when>)
  correction: ({people} tickets(,|) not {~people}|{day}(,|) not {~day}|change the (day to {day}|number of tickets to {people}))
  search: |
    (<want> a |a |any |)(train|train|trains|rail connection|train times) <route>( <day-part>|)( <when>|)
    (<want> a |)train (<day-part> |)(<when> |)<route>
    (<want> a |)train(| <criteria>)
    (how do I get|I need to get|I'm travelling|I want to go) <route> by (train|rail)( <day-part>|)( <when>|)
    (when is|when's|what time is) the (next{+soonest}|first{+soonest}|) train <route>( <day-part>|)
    {departure} to {destination}(,|) <day-part>( <when>|)
    (<want> a |)train <route> {day} {leave:(morning|afternoon|evening)}
    (I need to|I have to|we have to|gotta|got to|I must) (get|be|travel|head|go) (back |down |up |over ||)to {destination}( <departure-part>|) <day-part>( <when>|)(, by train| by train| on the train)
    (train|trains|rail) {departure} (to |- ||){destination}( {day}|)( <when>|)
    (when's|when is|what time's|what time is) the ([rank:last]|first{+soonest}|earliest{+soonest}|[rank:latest]|next{+soonest}) train <route>( <day-part>|)
  order: |
    (<book> |buy |I need |){+book}{people} (train tickets|tickets|seats on the train|rail tickets) <route>( <day-part>|)( <when>|)
    (book|reserve|book me|can you book|I'd like to book) {+book}(a train|the train|train tickets|a train ticket) <route>( <day-part>|)( <when>|)( <people-part>|)
    (book|reserve) {+book}the {leave} (train |)<route> <day-part>( <people-part>|)
    (book|reserve|book me|get me|buy me|I need) {+book}{people:a (ticket|seat|train ticket)} <route>( <day-part>|)( <when>|)
  linked: |
    (<want> a |)train <route> (on the same day|that day|the same day|on the day of (my|the) booking){day@}( <when>|)
    (book|reserve) {+book}a train <route> <day-part> for the same (people|group|number of people){people@}
  any: ((any time|whenever|any time of day|the time doesn't matter)(|| is fine){leave=dontcare})
  swap: ({day}(,|) not {~day}|to {destination}(,|) not {~destination}|from {departure}(,|) not {~departure})
  by-time: (I'll take|let's go with|I'd prefer|what about|we'll get|make it|) the {leave}(| one| train)
  way-back: |
    (a return|one back|a train back|the way back|coming back|returning|the return trip|I need to get back|what about going back) <day-part>( <when>|)
    (return|back|coming back|and back) (at|around|after) {leave}
  other-train: |
    (is there |do you have |got |I need |what about |||)(an earlier one|anything earlier|something earlier|an earlier train|earlier|one before that|the one before|the previous train|anything sooner){+earlier}
    (is there |do you have |got |I need |what about |||)(a later one|anything later|something later|a later train|later|one after that|the one after|the next one|the next train|the following one){+later}
    (that's |)too (late{+earlier}|early{+later})(| for me)
  fact: ((price|fare|cost|ticket price){?price}|(train id|train number|id){?id}|(travel time|duration|journey time){?duration}|(arrival time|arrival){?arrive}|(departure time){?leave})
  own-question: |
    (how much is it|how much|how much is a ticket|what does it cost|how much are the tickets|what's the fare){?price}
    (how long does it take|how long is the (trip|journey|ride)|how long|how many minutes is it){?duration}
    (when does it (arrive|get in|get there)|what time do we arrive|what time does it get in){?arrive}
    (when does it (leave|depart|go)|what time does it leave){?leave}
    (which train is (it|that)){?id}
    (what's the damage|how much will it set me back|what will that cost me|how much each|what's the total|is it expensive|price|cost){?price}
    (how long will I be on it|is it a long ride|how quick is it|journey length){?duration}
    (what's|what is|tell me) the (price|fare|cost) (of|for) (a ticket|a seat|one ticket|a single){?price}
taxi:
  spot: (the station|the train station|the airport|the bus station|the office|town|home)
  journey: |
    (can we get|can I get|I need|we need|book{+book}|could you order{+book}) a <noun>{*book} (from {departure:<spot>} to <target>|from <origin> to {destination:<spot>}|to <target> from {departure:<spot>}|to {destination:<spot>} from <origin>)(| <when>)
    (<want> a |a |)<noun>{*book} (<route> |){leave:in (<lapse>|1 hour 30 minutes|three quarters of an hour|<many> minutes)}
    (<want> a |a |)<noun>{*book} (from {departure:the station} |)(to <target> |)(when (the|my|our) train (gets in|arrives)|to meet (the|my|our) train|off the train){leave@train.arrive}
  noun: (taxi|taxi|taxi|cab|cab|ride|car|minicab|lift)
  booking: (taxi|taxi|cab|taxi booking|pickup|ride)
  departure-bare: (||from |at ){departure}
  departure-part: (from|from|pick me up at|pick us up from|pickup at|collect me from|I'm at) {departure}
  destination-bare: (||to ){destination}
  destination-part: (to|to|going to|drop me at|drop us off at|take me to|heading to|across to) {destination}
  leave-bare: (|||at |around ){leave}
  leave-part: (at|at|at|for|around|leaving at|leaving after|pick up at|pick me up at|after) {leave}
  arrive-bare: (||by ){arrive}
  arrive-part: (by|arriving by|to arrive by|to get there by|I need to be there by|to be there for|arriving at) {arrive}
  when: (<leave-part>|<leave-part>|<arrive-part>|<day-part> <leave-part>|<leave-part> <day-part>|<day-part> <arrive-part>|{leave:(now|right now|asap|as soon as possible|in 10 minutes|in half an hour|in an hour)})
  route: (from {departure} to {destination}|from {departure} to {destination}|to {destination} from {departure}|<destination-part>|<departure-part>)
  part: (<departure-part>|<destination-part>|<when>|<when>|<route>)
  detail: (<when>|<day-part>)
  new: ({leave}|{leave}|{day}|<arrive-part>|<destination-part>|<departure-part>|{day} at {leave})
  correction: ({leave}(,|) not {~leave}|change the (pickup time to {leave}|destination to {destination}|pickup to {departure})|pick me up at {leave} instead)
  swap: (to {destination}(,|) not {~destination}|from {departure} instead)
  search: |
    (<want> a |a |)<noun>{*book}( <route>| <route>|)( <when>|)
    (<want> a |)<noun>{*book} <when> <route>
    (can someone|can you get someone to|could a <noun>) (pick (me|us) up|collect (me|us)|fetch (me|us)) (at|from) {departure}( and (take|drive|run) (me|us) to {destination}|)( <when>|){*book}
  order: (<book>|order|call|call me|get me|send|arrange|get us) a <noun>{+book}( <route>| <route>|)( <when>| <when>|)
  origin: |
    (the|my|our) (hotel|hotel|guesthouse|room){departure@hotel.focus}
    (the restaurant|the restaurant|dinner){departure@restaurant.focus}
    the (museum|attraction|park|gallery|theatre){departure@attraction.focus}
  target: |
    (the|my|our) (hotel|hotel|guesthouse){destination@hotel.focus}
    (the restaurant|the restaurant|dinner){destination@restaurant.focus}
    the (museum|attraction|park|gallery|theatre){destination@attraction.focus}
  linked: |
    (<want> a |a |book a {+book}|)<noun>{*book} (from <origin> to <target>|from <origin> to <target>|to <target> from <origin>|(from|leaving|picking us up at|that collects me at) <origin> (back to|going to|heading for|and dropping us at|across to) <target>)( <when>| <when>|)
    (<want> a |a |book a {+book}|)<noun>{*book} (from <origin> to {destination}|from {departure} to <target>|to <target>|from <origin>)( <when>|)
    (<want> a |a |)<noun>{*book} from (the|my) hotel{departure@hotel.focus} to the restaurant{destination@restaurant.focus}(,|) (in time for|to arrive for|arriving by|to get there for) (the|my|our) (booking|reservation|table){arrive@restaurant.time}
    (<want> a |a |book a {+book}|)<noun>{*book} (from <origin> to <target>|to <target>|<route>)(,|) (to make|to get us there for|so we arrive for|that gets there before|in time for) (the|my|our) (booking|reservation|table|dinner){arrive@restaurant.time}
  from-here: |
    (<want> a |a |book a {+book}|)<noun>{*book} (there|to get there|to take us there){destination@here}( <departure-part>|)( <when>|)
    (<want> a |a |book a {+book}|)<noun>{*book} (from there|back from there){departure@here}( <destination-part>| to {destination:home}|)( <when>|)
    (<want> a |a |)<noun>{*book} {destination:home} (afterwards|after|from there){departure@here}( <when>|)
  linked-answer: (from <origin>|to <target>|from <origin> to <target>|in time for (the|my|our) (booking|reservation|table){arrive@restaurant.time})
  fact: ((phone number|number|contact number|cab's number|taxi number|firm's phone){?phone}|(car|car type|make of car){?car})
  own-question: |
    ((what car is it|what kind of car|which car should I look for|what will they be driving){?car}|(how do I contact the driver|what's the driver's number){?phone}|how much (will it cost|is the fare){?price}|what's the damage{?price})
    (who's [asked:the driver]|what's the [asked:number plate]|can it [asked:take a wheelchair]|is there [asked:a child seat]){+amenity}
hospital:
  noun: hospital
  search: |
    (<want> (a|the) |where is the |where's the nearest |nearest |)(hospital|hospital|clinic|medical centre)
    (<want> (a|the) |)hospital (with|that has|for) (a |){department}(| department| ward| unit)
    (<want> the |where is the |the |){department} (department|ward|unit)(| at the hospital)
    (I'm hurt|I need a doctor|my friend is injured|I've broken my arm|someone is ill|I need medical help)
    (<ask> the |)(hospital('s|) <fact>|<fact> (of|for) the hospital)
police:
  noun: police station
  search: |
    (<want> the |where is the |where's the nearest |nearest |call the |)(police|police station|police station|cops)
    (I've been robbed|my (wallet|phone|bag|bike) was stolen|I want to report a (crime|theft)|someone broke into my car|I was mugged)
    (<ask> the |)(police( station|)('s|) <fact>|<fact> (of|for) the police)
