# When a place is open, who is at work, and the last slot or train of a day, each beside its lookalikes; model-written and model-labelled.
# 1. Hours, at one business.
- scenes: site site told answered
  domains: business
  turns: |
    If I turned up at {time:half seven} with the bike, would I [asked:find the shutters down]?{?openhours}{+hours}
    [asked:what time do u lot pack up]{?openhours}{+hours}
    Would you kindly let me know whether the surgery still [asked:keeps a half day] on {day:Wednesdays}?{?openhours}{+hours}
    Y'all [asked:open] on {day:Labor Day}?{?openhours}{+hours}
    Please, [asked:from which hour to which hour] works the laundry?{?openhours}{+hours}
    I've stood outside twice now at ten past one. Do you [asked:stop for lunch] or something?{?openhours}{+hours}
    Is [asked:anybody there] on a {day:Saturday} [time:afternoon]?{?openhours}{+hours}
    [asked:hrs] {day:tmrw}?{?openhours}{+hours}
    [asked:How early] can I drop the car off? I start work at eight{?openhours}{+hours}
    Are you [asked:trading] between Christmas and New Year?{?openhours}{+hours}
    My glasses are ready apparently. [asked:How long have I got] to fetch them {day:today} before you go home?{?openhours}{+hours}
    Morning! Which is your [asked:day off]? I always seem to pick it{?openhours}{+hours}{*greet}
    do you do a [asked:late night]{?openhours}{+hours}
    Is the yard [asked:seven days a week]?{?openhours}{+hours}
    What's [asked:the latest you stay open] in the week?{?openhours}{+hours}
    The sign on your door has faded and I can't make out [asked:the times].{?openhours}{+hours}
    When do you [asked:reopen] after the refit?{?openhours}{+hours}
    is the gym [asked:24 hour]{?openhours}{+hours}
    I come {day:Sunday}, [asked:the door is closed or not]?{?openhours}{+hours}
    [asked:What time do the gates get locked]? I don't fancy a night in the arboretum{?openhours}{+hours}
    Have you gone over to [asked:winter hours] yet?{?openhours}{+hours}
    Hey, [asked:how late do you guys go] on {day:Fridays}?{?openhours}{+hours}{*greet}
    Is it [asked:business as usual] on {day:the bank holiday}?{?openhours}{+hours}
    [asked:When's the pool open to the public], as opposed to the schools?{?openhours}{+hours}
    r u [asked:still there] or have i missed u for the day{?openhours}{+hours}
    Do you [asked:work weekends] at all?{?openhours}{+hours}
    [asked:Which mornings] is [wanted:[term:buggy fitness]]?{?openhours}{+hours}
    Is the [wanted:[term:ukulele circle]] [asked:still a Tuesday thing]?{?openhours}{+hours}
    [asked:What time] does [wanted:[term:junior parkour]] kick off?{?openhours}{+hours}
    Does [wanted:[term:aqua natal]] [asked:carry on through half term]?{?openhours}{+hours}
    [asked:How often] does the [wanted:[term:harbour cruise]] go out, and from when?{?openhours}{+hours}
    In what [asked:horary] is the [wanted:[term:English for work]] class?{?openhours}{+hours}
    I should like to know [asked:on what afternoons] the [wanted:[term:hearing aid clinic]] is held.{?openhours}{+hours}
    [asked:when's] [wanted:[term:cosmic bowling]] on{?openhours}{+hours}
    Can I have your [asked:address] and [asked:the times you're there]?{?address}{?openhours}{+hours}
    [asked:How much] is a [wanted:[term:key cut]] and [asked:when do you shut]?{?price}{?openhours}{+price}{+hours}
    Is there [asked:parking], and are you [asked:open by eight]?{?parking}{?openhours}{+hours}
    I'm not after an appointment, I only want to know [asked:when you close].{?openhours}{+hours}{+hold}
- scenes: site told answered
  domains: restaurant
  turns: |
    Will the [asked:kitchen still be going] at {time:quarter to ten}?{?openhours}{+hours}
    [asked:wen do u start doing food]{?openhours}{+hours}
    Do you [asked:serve straight through] the afternoon or is there a break?{?openhours}{+hours}
    Are you [asked:dark] on {day:Mondays}?{?openhours}{+hours}
    [asked:What time's chucking out]?{?openhours}{+hours}
    Is it [asked:evenings only] or do you do lunchtimes too?{?openhours}{+hours}
    [asked:Until which hour] I can take the [wanted:breakfast]?{?openhours}{+hours}
    We walked past and the chairs were all up on the tables. Are you [asked:shut] {day:today}?{?openhours}{+hours}
    Does the family still [asked:close for August], as they did in my late husband's day?{?openhours}{+hours}
    [asked:When's] [wanted:happy hour]?{?openhours}{+hours}
    you folks [asked:serving] on {day:Thanksgiving}?{?openhours}{+hours}
    [asked:What night] is the [wanted:quiz]?{?openhours}{+hours}{*amenity}
- scenes: site told answered
  domains: hotel
  turns: |
    Do you [asked:stay open out of season]?{?openhours}{+hours}
    [asked:Till what time is somebody on the desk]?{?openhours}{+hours}{*amenity}{*staff}
    [asked:When does the bar shut] for residents?{?openhours}{+hours}{*amenity}
    [asked:what time does the spa open] in the morning{?openhours}{+hours}{*amenity}
    [asked:Which months] is the campsite running?{?openhours}{+hours}
- scenes: asking checked confirming made
  domains: business restaurant
  turns: |
    Depends, [asked:when do you open]?{?openhours}{+hours}
    hang on, are you even [asked:open] that day{?openhours}{+hours}{*hold}
    I don't know your [asked:hours], what are they?{?openhours}{+hours}
    We may be a while. [asked:What time do you lock up]?{?openhours}{+hours}
    Will the [asked:doors be open] if I'm there twenty minutes early?{?openhours}{+hours}{*amenity}
    That's a public holiday isn't it, you're definitely [asked:not shut]?{?openhours}{+hours}
- scenes: stumped told
  domains: business restaurant
  turns: |
    No, I mean the shop itself. [asked:From when till when]?{?openhours}{+hours}{*decline}
    I'll put it simply. {day:Sunday}. [asked:Open or closed]?{?openhours}{+hours}
    and at the [day:weekend], [asked:same hours]?{?openhours}{+hours}{+echo}
    what about {day:Good Friday}, [asked:shut] then too?{?openhours}{+hours}{+echo}
# Hours beside an order.
- scenes: site told answered
  domains: business
  turns: |
    Book me a [wanted:[term:wheel alignment]] {day} at {time}. [asked:What time do you close], for picking it up?{+book}{?openhours}{+hours}
    Are you [asked:open] {day:Saturday}? If so I'd like a [wanted:[term:beard trim]] at {time:10}{?openhours}{+hours}{+book}{+hedge}
    [asked:when do u open] {day} and is there a gap for [wanted:[term:lash lift]]{?openhours}{+hours}{+availability}
    I'd like to bring Pip in for [wanted:her booster] on {day}. Do you [asked:close for dinner] in the middle of the day?{+book}{?openhours}{+hours}
    Put {people} of us down for [wanted:[term:archery]] on {day}, and tell me [asked:how late the range stays open] after{+book}{?openhours}{+hours}
    Cancel my [was:Thursday] fitting please. [asked:What are your hours] next week? I'll drop by{+cancel}{+has_booking}{?openhours}{+hours}
    I want reserve [wanted:[term:sewing lesson]] for {day}. Also [asked:until when is open] the shop?{+book}{?openhours}{+hours}
    Need to move my appointment to {day}, you're [asked:open] then right?{+change}{+has_booking}{?openhours}{+hours}{*hedge}
- scenes: site told answered
  domains: restaurant
  turns: |
    Table for {people} {day} at {time} please, and [asked:when does the kitchen finish]?{+book}{?openhours}{+hours}
    [asked:open] {day}? need a table for {people} if u are{?openhours}{+hours}{+book}{+hedge}
    Have you space for {people} on {day}, and [asked:from what time do you serve]?{+availability}{?openhours}{+hours}
    We're booked for [was:half eight]. [asked:How long can we sit before you close]?{+has_booking}{?openhours}{+hours}
- scenes: checked confirming
  domains: business restaurant
  turns: |
    Yes, go ahead. [asked:What time do you shut] that night, out of interest?{+affirm}{*book}{?openhours}{+hours}
    book it. r u [asked:open sundays] too, for next time{+affirm}{+book}{?openhours}{+hours}
    No, leave it, I'll just walk in one day. [asked:When are you there]?{+decline}{*hold}{?openhours}{+hours}
- scenes: naming
  domains: business restaurant
  turns: |
    [person:Ifeoma Eze], [phone:07700 900264]. And [asked:when do you open up] in the morning?{*book}{*affirm}{?openhours}{+hours}
    It's [person:<first-name> <surname>]. You don't [asked:close early] that day, do you?{*book}{*affirm}{?openhours}{+hours}
# The same words, with no question about hours.
- scenes: site site told answered
  domains: business
  turns: |
    Got anything open {day} for an [wanted:[term:oil change]]?{+availability}{*book}
    Any openings {day} [time:afternoon]?{+availability}
    [asked:How many hours] is the [wanted:[term:first aid course]]?{?duration}
    Do you [asked:charge by the hour]?{?price}{+price}
    My [wanted:garage door won't close], can someone come {day}?{+book}{*availability}
    The [wanted:safe won't open] and my passport's in it. Soonest you can, please{+book}{+soonest}
    Are you [asked:close to the station]?{+amenity}
    Is the [wanted:[term:life class]] [asked:open to beginners]?{+amenity}
    I know you shut at five, so give me {time:four o'clock} on {day}.{+book}
    You were closed when I came by, so I'm booking here. [wanted:[term:Heel repair]], {day}{+book}
    I'd like [wanted:[term:open water coaching]] on {day} at {time}{+book}
    What time did I say I'd bring the rabbit in?{+recall}{+has_booking}
    what times have u still got {day}{+availability}
    When does my [was:Saturday] lesson start? I've lost the card{+recall}{+has_booking}
    [asked:How long till my suit's ready] once you've got it?{+amenity}
    I'm opening a cafe in May and need [wanted:a sign painted]. Could we meet {day}?{+book}{*availability}
    [asked:How many hours' notice] do you need for a booking?{+amenity}
    [asked:How early should I arrive] before a [wanted:[term:float session]]?{+amenity}
    My hours have changed at work, can my lesson go to {time}?{+change}{+has_booking}
    Please tell whoever opens up that [note:I've left the keys in the drop box]{+message}
    [asked:How long have you been in business]?{+amenity}
    Can I [asked:open an account] with you for the firm's vans?{+amenity}
    Is there an [asked:out of hours surcharge]?{?price}{+price}{*amenity}
    what time is it in tokyo{+offtopic}
- scenes: site told answered
  domains: restaurant
  turns: |
    Any tables open at {time} {day}?{+availability}
    Is there an [asked:open fire]?{+amenity}
    We close on our house {day:Friday} and want to celebrate that night, table for {people} please{+book}
    [asked:How long do we get the table for]?{+amenity}
    Glad to see you've reopened! {people} of us on {day} at {time}, please.{+book}
    what time's our table again{+recall}{+has_booking}
    Could we book {day} for {people}, [note:as close to the window as you can]{+book}
- scenes: site told answered
  domains: hotel
  turns: |
    [asked:From what time is the room ours]?{+amenity}
    [asked:When do we have to be out] on the last morning?{+amenity}
    Do the [asked:windows open]? I can't sleep otherwise{+amenity}
    whats [asked:the latest i can check in]{+amenity}
    The pass is closed so we need a room {day:tonight}, {people} of us{+book}
    Do you have anything open {day} for {stay} nights?{+availability}
# 2. Hours, of a town's restaurants and sights.
- scenes: offered answered
  domains: attraction
  turns: |
    [asked:When can we get in]?{?openhours}{+hours}
    Would it [asked:still be open] if we got there about [time:five]?{?openhours}{+hours}
    [asked:what time does it shut]{?openhours}{+hours}
    Is there [asked:a day it's closed]? Knowing our luck it'll be that one{?openhours}{+hours}
    Can you [asked:go round it on a Sunday]?{?openhours}{+hours}
    We're early risers. [asked:How soon in the morning do they let people in]?{?openhours}{+hours}
    [asked:Which is the timetable of visits], please?{?openhours}{+hours}
    Is it [asked:year round] or just summers?{?openhours}{+hours}
    Do they do [asked:an evening opening] at all?{?openhours}{+hours}
    [asked:times] n [asked:price] pls{?openhours}{?price}{+hours}{+price}
    I should hate to trail all that way and [asked:find it locked]. Will it be, [day:tomorrow]?{?openhours}{+hours}
    [asked:How late do they stay open], and what's the [asked:zip code]?{?openhours}{?postcode}{+hours}
    have we [asked:missed it for today]{?openhours}{+hours}
    Sounds ideal. [asked:When's the last admission]?{?openhours}{+hours}{*affirm}
- scenes: offered answered booked
  domains: restaurant
  turns: |
    Will they [asked:still feed us] at {time:ten at night}?{?openhours}{+hours}
    Is that one [asked:open right now]?{?openhours}{+hours}
    [asked:When do they start dinner]?{?openhours}{+hours}
    do they [asked:shut in the afternoon]{?openhours}{+hours}
    [asked:Which day is their rest day]?{?openhours}{+hours}
    Could I have their [asked:number] and [asked:hours of business]?{?phone}{?openhours}{+hours}
    Does the place [asked:do Sundays]?{?openhours}{+hours}
    [asked:How late does their kitchen run] on weeknights?{?openhours}{+hours}
- scenes: opening elsewhere listed
  domains: attraction
  turns: |
    [asked:What time does] {name} [asked:open its doors]?{?openhours}{+hours}
    is {name} [asked:shut] on [day:mondays]{?openhours}{+hours}
    We thought we'd do {name} after lunch. [asked:How long have we got before it closes]?{?openhours}{+hours}
    Good morning. Might I ask [asked:between what hours] one may visit {name}?{?openhours}{+hours}{*greet}
    {name} [asked:opening times]{?openhours}{+hours}
    Can I get into {name} [day:today] or is it [asked:too late]?{?openhours}{+hours}
    Hello, {name} [asked:is working] in [day:Easter]?{?openhours}{+hours}{*greet}
    [asked:Where's] {name} and [asked:when's it open]?{?address}{?openhours}{+hours}
- scenes: opening elsewhere listed
  domains: restaurant
  turns: |
    Is {name} [asked:open] on {day}?{?openhours}{+hours}
    [asked:when does] {name} [asked:stop taking orders]{?openhours}{+hours}
    Does {name} [asked:do lunch or only evenings]?{?openhours}{+hours}
    My neighbour swears {name} is [asked:closed] {day:Tuesdays} now. Is she right?{?openhours}{+hours}
    [asked:Till when] can you get a meal at {name}?{?openhours}{+hours}
    What [asked:hours] does {name} keep?{?openhours}{+hours}
- scenes: listed
  domains: restaurant attraction
  turns: |
    [asked:What time do they each close]?{?openhours}{+hours}{*compare}
    [asked:hours] for the second one?{?openhours}{+hours}
    Are they both [asked:open at the weekend]?{?openhours}{+hours}{*compare}
- scenes: answered
  domains: restaurant attraction
  turns: |
    And {name}, [asked:when does that one shut]?{?openhours}{+hours}{*echo}
    and [asked:closing time]?{?openhours}{+hours}
# Hours beside a search or a table.
- scenes: opening elsewhere narrowing
  domains: attraction
  turns: |
    Find me a {type} in the {area} and tell me [asked:when it opens].{?openhours}{+hours}
    Is there a {type} here? I'd need the [asked:hours] too{?openhours}{+hours}
    something to see in the {area}, plus [asked:what time it shuts]{?openhours}{+hours}
    We'd like a {type}. Whatever you suggest, [asked:what are its times] and [asked:what's it cost]?{?openhours}{?price}{+hours}{+price}{*any}
    I search one {type} in {area}, and [asked:at what hour it is closing]{?openhours}{+hours}
    What's the [rank:best rated] {type}, and is it [asked:open] [day:tomorrow]?{?openhours}{+hours}
- scenes: opening elsewhere narrowing
  domains: restaurant
  turns: |
    I'm after {food} food in the {area}. [asked:How late do they serve]?{?openhours}{+hours}
    {pricerange} {food} place pls, with [asked:opening times]{?openhours}{+hours}
    Could you recommend a {food} restaurant and let me know [asked:when it starts serving]?{?openhours}{+hours}
    Somewhere {pricerange} to eat in the {area}, and I'll want the [asked:address] and [asked:closing time]{?address}{?openhours}{+hours}
    Is there a {food} spot downtown, and if so [asked:what are their hours]?{?openhours}{+hours}
- scenes: offered answered listed
  domains: restaurant
  turns: |
    Book {name} for {people} on {day} at {time}. [asked:When do they close]?{+book}{?openhours}{+hours}
    If they're [asked:open] {day}, get us a table for {people}. Are they?{?openhours}{+hours}{+book}{+hedge}
    We'll take it, {people} at {time}. [asked:What time's last orders] there?{+book}{*affirm}{?openhours}{+hours}
# A number in a name is no time.
- scenes: opening elsewhere listed answered
  domains: restaurant
  turns: |
    [asked:What time does] {name:Bistro 21} [asked:open]?{?openhours}{+hours}
    is {name:cafe 1030} [asked:open] {day:sunday}{?openhours}{+hours}
    Is {name:Number 8} [asked:still serving] at {time:10}?{?openhours}{+hours}
    [asked:When does] {name:Five Bells} [asked:shut]?{?openhours}{+hours}
    [asked:hours] for {name:Pier 7} please{?openhours}{+hours}
    Are they [asked:open for lunch] at {name:Twelve}?{?openhours}{+hours}
    [asked:How late] can we eat at {name:6 Bridge Street}?{?openhours}{+hours}
    Does {name:Kitchen 9} [asked:open before] {time:6}?{?openhours}{+hours}
    Table at {name:Bistro 21} for {people}, please{+book}
    Book {name:Number 8} at {time:7} on {day}{+book}
    We'd like to eat at {name:Eleven} on {day}{+book}
    dinner at {name:10 Market Row} for {people:4}{+book}
    What's the [asked:phone number] for {name:Table 5}?{?phone}
    Has {name:Pizzeria 1900} got room for {people} {day:tonight}?{+availability}
    Get us into {name:The Seven Stars} at {time:8}, {people:six} of us{+book}
    Is {name:Noodle 88} [asked:expensive]?{?pricerange}{+price}
    I've heard good things about {name:Nine Elms Grill}, [asked:where is it]?{?address}
    My friend said to try {name:Quarter Past}. What [asked:sort of food] is it?{?food}
    lunch at {name:Deli 2} {day} {time:12.30}{+book}
    Do they take [asked:dogs] at {name:Four Seasons Tandoori}?{+amenity}
    {name:Route 66 Diner}, party of {people}, {time}{+book}
    Tell me about {name:Midnight Ramen}
- scenes: opening elsewhere listed answered
  domains: attraction
  turns: |
    [asked:When's] {name:Gallery 12} [asked:open]?{?openhours}{+hours}
    what time does {name:studio 3} [asked:close]{?openhours}{+hours}
    Is the {name:1940s Museum} [asked:open] on [day:Sundays]?{?openhours}{+hours}
    Could we still get into {name:Platform 9} at [time:4], or will it have [asked:shut]?{?openhours}{+hours}
    [asked:Visiting hours] at {name:Seven Acres Park}, if you please.{?openhours}{+hours}
    {name:Club 2am}, [asked:which nights is it open]{?openhours}{+hours}
    [asked:How much] is it to get in at {name:Gallery 12}?{?price}{+price}
    I'm meeting my niece at {name:Studio 3} and need the [asked:postcode].{?postcode}
    looking for a place called {name:warehouse 7}
    What [asked:kind of place] is {name:Ten Locks}?{?type}
    Is there [asked:a lift] at {name:Tower 42}?{+amenity}
    [asked:Which part of town] is the {name:One O'Clock Gun} in?{?area}
- scenes: opening elsewhere listed
  domains: hotel
  turns: |
    A room at {name:Number 10} for {stay} nights from {day}, please{+book}
    Is there [asked:parking] at {name:Lodge 5}?{?parking}
    we want to stay at {name:the six bells}, {people} of us{+book}
    [asked:What time is check-in] at {name:Hotel 1830}?{+amenity}
# Searches for what is open, and other times about town.
- scenes: opening elsewhere narrowing
  domains: restaurant
  turns: |
    I need somewhere to eat that's [bound:open past midnight]
    {food} in the {area}, has to be [bound:open on a Monday]
    Find us a {pricerange} cafe that [bound:opens before 8]
    We land late, so a place [bound:still serving at 11], any cuisine{food=dontcare}
    I'm open to anything{food=dontcare} so long as it's in the {area}
    A restaurant with [wanted:an open kitchen] would be fun, {pricerange} if possible
    The one we wanted has closed down. Is there another doing {food}?{*another}
- scenes: opening elsewhere narrowing
  domains: attraction
  turns: |
    a {type} thats [bound:open late] pls
    Show me sights in the {area} that are [bound:open on Sunday]{*list}
    We have two hours to kill, what's in the {area}?
    Something [wanted:in the open air], perhaps a {type:park}
    Everything's shut back home so we've come here for the day. Any {type} will do
- scenes: offered answered
  domains: attraction
  turns: |
    [asked:How many hours should we allow] to see it all?{+amenity}
    Is it [asked:close to the river]?{+amenity}
    [asked:What year did it open]?{+amenity}
    I've got the hours already, I just need the [asked:address]{?address}
    That shuts too early for us. What else is there?{+another}{*decline}{*list}
- scenes: offered answered
  domains: restaurant
  turns: |
    What times could they seat {people} on {day}?{+availability}
    Do they have a table open at {time}?{+availability}
    If it closes at nine we'd better say {time:7}. Book it for {people}{+book}{*affirm}
# 3. Who gives a service, and who is in.
- scenes: site site told answered
  domains: business
  turns: |
    [asked:Whose hands would I be in] for the [wanted:[term:root canal]]?{+amenity}{+staff}
    [asked:which of your lot does] [wanted:[term:fades]]{+amenity}{+staff}
    Is it the owner [asked:who does] the [wanted:[term:engine rebuilds]], or one of the lads?{+amenity}{+staff}
    Does [wanted:[term:Oksana]] [asked:do] [wanted:[term:threading]], or is that someone else?{+amenity}{+staff}{*offers}
    Could you tell me the [asked:name of the lady who takes] [wanted:[term:seated yoga]]?{+amenity}{+staff}
    [asked:Which doctor handles] the [wanted:[term:sports physicals]]?{+amenity}{+staff}
    Please, [asked:which person is giving] the [wanted:[term:accordion lesson]]?{+amenity}{+staff}
    [asked:Who've you got teaching] [wanted:[term:Latin]] this term?{+amenity}{+staff}
    Is [wanted:[term:Bernadette]] [asked:still with you]? She did my perm for twenty years.{+amenity}{+staff}
    has [wanted:[term:kofi]] [asked:left]? cant see him on ur insta{+amenity}{+staff}
    [asked:Who are your groomers]?{+amenity}{+staff}{*list}
    I'd like to know the [asked:names of your instructors] before I choose.{+amenity}{+staff}{*list}{*hold}
    Would it be [wanted:[term:Mr Ashworth]] [asked:himself doing] the [wanted:[term:valuation]]?{+amenity}{+staff}
    [asked:who would turn up] if i booked a [wanted:[term:gutter clear]]{+amenity}{+staff}{*hold}
    Is [wanted:[term:kettlebells]] [asked:Shona's class] or Dean's?{+amenity}{+staff}
    [asked:Who's covering] [wanted:[term:barre]] while Annika's on maternity leave?{+amenity}{+staff}
    Besides Raj, [asked:does anyone else do] the [wanted:[term:contact lens fitting]]?{+amenity}{+staff}{*another}
    [asked:Who's the pilot] on the [wanted:[term:sunrise balloon flight]]?{+amenity}{+staff}
    [asked:Which of the partners deals with] [wanted:[term:probate]]?{+amenity}{+staff}
    My boy got on well with the tall coach. [asked:Is he the one that runs] [wanted:[term:goalkeeping camp]]?{+amenity}{+staff}
    [wanted:[term:septum piercing]], [asked:who'd i get]{+amenity}{+staff}
    [asked:Who's your] [wanted:[term:deep tissue]] [asked:person], and [asked:what does it run]?{+amenity}{+staff}{?price}{+price}
    [asked:Who do I see] about [wanted:orthotics]?{+amenity}{+staff}
    Is the [wanted:[term:smear test]] [asked:done by the nurse or the GP]?{+amenity}{+staff}
- scenes: site site told answered
  domains: business
  turns: |
    Is [wanted:[term:Farida]] [asked:in] {day:today}?{*availability}{*amenity}{+staff}{+hours}
    [asked:whos on] {day:saturday}{*availability}{*amenity}{+staff}{+hours}
    [asked:Which days] would I find [wanted:[term:Mr Pemberton]] at the practice?{?openhours}{*availability}{+staff}{+hours}
    Does [wanted:[term:Cody]] [asked:work evenings]?{?openhours}{*availability}{+staff}{+hours}
    [asked:When's] [wanted:[term:Ines]] [asked:back from holiday]?{*availability}{*amenity}{+staff}{+hours}
    [asked:What time does] [wanted:[term:Lorcan]] [asked:knock off]?{?openhours}{+staff}{+hours}
    [asked:Which vet is on duty] {day:tomorrow} [time:morning]?{*availability}{*amenity}{+staff}{+hours}
    Doctor [wanted:[term:Haddad]] [asked:is present] on {day:Thursday}?{*availability}{*amenity}{+staff}{+hours}
    is [wanted:[term:big steve]] [asked:about]{*availability}{*amenity}{+staff}{*hours}{*person}
    What's [wanted:[term:Marisol]]'s [asked:schedule] like, is she full time?{?openhours}{*availability}{+staff}{+hours}
    Is {day:Monday} still [wanted:[term:Gwen]]'s [asked:day off]?{?openhours}{*availability}{+staff}{+hours}
    [asked:Who have you got in] this afternoon?{*availability}{*amenity}{+staff}{+hours}
    Will [wanted:[term:Tobias]] [asked:be around] on {day}? I don't want to book, only to drop off a card for him{*amenity}{+hold}{+staff}{+hours}
    Are [wanted:[term:Jo]] and [wanted:[term:Pat]] [asked:ever in on the same day]?{?openhours}{*availability}{+staff}{+hours}
    [asked:Who takes] the {day:Friday} [wanted:[term:circuits]], and [asked:what time's it on]?{+amenity}{?openhours}{+staff}{+hours}
    [asked:Which barbers are working] right now?{*availability}{*amenity}{+staff}{*hours}
    is [wanted:[term:nadia]] [asked:off sick] or is she in{*availability}{*amenity}{+staff}{*hours}
    [asked:What shifts] is [wanted:[term:Hollis]] on this week?{?openhours}{*availability}{+staff}{+hours}
- scenes: site told answered
  domains: business
  turns: |
    I'd like a [wanted:[term:blow dry]] on {day} at {time}. [asked:Who'd be doing it]?{+book}{+amenity}{+staff}
    Is [wanted:[term:Anouk]] [asked:working] {day}? If she is, book me a [wanted:[term:brow shape]]{+book}{+hedge}{*availability}{+staff}{+hours}
    Any room in [wanted:[term:beginners' tango]] {day}, and [asked:who teaches it]?{+availability}{+amenity}{+staff}
    book [wanted:[term:clutch check]] {day}, n [asked:which mechanic] will it be{+book}{+amenity}{+staff}
    I have a lesson on [was:Tuesday]. [asked:Is it Graham or the new girl taking it]?{+has_booking}{*recall}{*amenity}{+staff}
- scenes: offered checked confirming answered
  domains: business
  turns: |
    [asked:With whom], may I ask?{+amenity}{+staff}
    and thats [asked:with who]{+amenity}{+staff}
    [asked:Which therapist] would that be?{+amenity}{+staff}
    Would I [asked:get] [wanted:[term:Soraya]] for that?{+amenity}{+staff}
    Yes, lovely. [asked:Who shall I be seeing]?{+affirm}{*book}{+amenity}{+staff}
    Depends [asked:who's taking it]. Who is?{+amenity}{+staff}{*hold}
    It's not [asked:the apprentice doing it], is it?{+amenity}{+staff}
    [asked:Who's on] at that time?{*amenity}{*availability}{+staff}{*hours}
    Sure. Do you know [asked:which tech I'll have]?{+affirm}{*book}{+amenity}{+staff}
    [asked:The teacher is who]?{+amenity}{+staff}
    Hold on, is [wanted:[term:Euan]] [asked:in] that day?{*availability}{*amenity}{*hold}{+staff}{+hours}
- scenes: listed
  domains: business
  turns: |
    [asked:Who runs] each of those?{+amenity}{+staff}{*compare}
    The [wanted:[term:glazing workshop]]. [asked:Who's the potter]?{*book}{*affirm}{+amenity}{+staff}
    is it [asked:the same guy for both]{+amenity}{+staff}{*compare}
    [asked:Which of them is in] on {day:Wednesdays}?{*availability}{*amenity}{+staff}{+hours}{*among}
- scenes: asking retimed refused
  domains: business
  turns: |
    That rather depends on [asked:when] [wanted:[term:Philippa]] [asked:works]. When does she?{?openhours}{*availability}{+staff}{+hours}
    [asked:who else is in] that day{*availability}{*another}{*amenity}{+staff}{*hours}
    Is [wanted:[term:Idris]] [asked:not working] then?{*availability}{*amenity}{+staff}{*hours}
    [asked:What days does he do]?{?openhours}{*availability}{+staff}{+hours}
    {time} could work, but [asked:who'd be cutting]?{+amenity}{+staff}{*book}{*affirm}{*hedge}{*hold}
- scenes: made recalled changed
  domains: business
  turns: |
    Thanks. [asked:Who have I got]?{*recall}{*amenity}{*thanks}{+staff}
    [asked:whats the name of the guy coming round] so i know who to let in{+amenity}{*recall}{+staff}
    Will it be [asked:the same physio as before]?{+amenity}{*recall}{+staff}
    Is [wanted:[term:Maureen]] [asked:on reception] that morning? I owe her a jam jar.{+amenity}{+staff}{*hours}
- scenes: naming
  domains: business
  turns: |
    [person:Tom Arkwright]. And [asked:who's my instructor]?{*book}{*affirm}{+amenity}{+staff}
    first tell me [asked:who does the treatment]{+amenity}{+staff}{*hold}
- scenes: told stumped
  domains: business
  turns: |
    No, not what it is. [asked:Who DOES it].{+amenity}{+staff}{*decline}
    I'm asking [asked:which member of staff] takes the [wanted:[term:toddler swim]]{+amenity}{+staff}
    and the [wanted:[term:advanced group]], [asked:who has that]?{+amenity}{+staff}{+echo}
    What about [wanted:[term:Yusra]], is she [asked:in] too?{*availability}{*amenity}{+staff}{*hours}{+echo}
- scenes: site told answered
  domains: restaurant hotel
  turns: |
    [asked:Who's in the kitchen] these days?{+amenity}{+staff}
    Is [asked:Paolo working] {day:tonight}? He always looks after us{+amenity}{+staff}{+hours}
    [asked:Who gives] the [wanted:cocktail masterclass]?{+amenity}{+staff}
    Will [asked:the head chef be cooking] on {day} or is that her night off?{+amenity}{+staff}{+hours}
    does [asked:mrs okoye still run the place]{+amenity}{+staff}
# Names and staff, with no such question.
- scenes: site site told answered
  domains: business
  turns: |
    Put me in with [wanted:[term:Farida]] on {day} at {time}{+book}
    [wanted:[term:Cody]] for a [wanted:[term:flat top]], {day}{+book}
    I always have [wanted:[term:Bernadette]], so with her please, on {day}.{+book}
    Has [wanted:[term:Ines]] got a gap at {time}?{+availability}
    when's [wanted:[term:kofi]]'s next free slot{+soonest}{*availability}
    I don't mind who does it, I just need [wanted:the puncture mended] {day:today}{+book}{*any}
    Are your [asked:instructors DBS checked]?{+amenity}
    [asked:What training do your therapists have]?{+amenity}
    Are all your [asked:techs licensed and insured]?{+amenity}
    Is there a real person there I can talk to?{+person}
    Could Lorcan give me a ring? [phone:07700 900571]{+person}{*message}
    who am i even talking to, is this a bot{*help}{*person}
    Please tell Gwen [note:the shoes are perfect now]{+message}{*thanks}
    [note:The lad who came on Monday left his ladder in my garden]{+message}
    Are you [asked:taking on staff]? I'm a qualified groomer{+amenity}
    [asked:Who is allowed to come in with me] for the scan?{+amenity}
    [asked:Who do I make the cheque out to]?{+amenity}{*price}
    I'm working till one on {day:Saturday}, so book me a [wanted:[term:back massage]] at {time:3}{+book}
    My [wanted:doorbell isn't working], can you send somebody {day}?{+book}{*availability}
    It's for my father, who teaches the cello and has [wanted:a frozen shoulder]. {day} please.{+book}
    I need a [wanted:[term:team building day]] for {people:fourteen} staff on {day}{+book}
    Can I switch my appointment from [unwanted:[term:Hollis]] to [wanted:[term:Marisol]]?{+change}{+has_booking}
    Dr Haddad told me to come back for a [wanted:[term:review]]. Is {day} possible?{+book}{*availability}
    Is my [asked:bike ready] yet? Steve said Thursday{+amenity}{*has_booking}{*message}
    [asked:Who's] the [wanted:[term:silver swans class]] [asked:aimed at]?{+amenity}
    Do I [asked:tip the guide]?{+amenity}{*price}
    who's prime minister of canada{+offtopic}
- scenes: offered checked confirming listed
  domains: business
  turns: |
    With [wanted:[term:Soraya]], please{*book}{*affirm}{*change}
    not [unwanted:[term:euan]], he talks too much{*decline}{*another}{*change}
    Whoever's there will do nicely.{*book}{*affirm}{+any}
    I'd prefer [wanted:a female therapist]{*book}{*change}{*another}
    [wanted:[term:Tobias]] did it last time and was great, so him again{*book}{*affirm}{*change}
    Let me see who can drive me and I'll come back to you{+hold}{*decline}
- scenes: made recalled
  domains: business restaurant
  turns: |
    Whose name did I put it under?{+recall}
    Let whoever's on that day know [note:I use a hearing loop]{+message}{*has_booking}{*change}
    Thanks, your staff are always so kind{+thanks}
- scenes: site told answered
  domains: restaurant hotel
  turns: |
    Do your [asked:staff speak French]?{+amenity}
    Put me through to whoever's in charge{+person}
    Paolo said to book online, so {people} of us on {day} please{+book}
    [asked:Who supplies your meat]?{+amenity}
# 4. The last appointment of a day.
- scenes: site site told answered
  domains: business
  turns: |
    I'd like [time:your last appointment] on {day} for a [wanted:[term:scale and polish]].{+book}{+last}
    [wanted:[term:dry cut]] {day}, [time:latest u got]{+book}{+last}
    What's [time:the final slot] for an [wanted:[term:eye test]] {day:tomorrow}?{+availability}{+last}
    Could you fit the dog in [time:right at the end of the day] on {day}?{+book}{*availability}{+last}
    I'm driving back from Leeds, so [time:as late as you possibly can] on {day} for the [wanted:[term:tyre swap]]{+book}{+last}
    Make me [time:your last customer] {day:Friday}. [wanted:[term:Hot towel shave]].{+book}{+last}
    Please, I want [time:the most late hour] of {day} for [wanted:[term:blood test]]{+book}{+last}
    [time:How late] could you squeeze me in {day:today}?{+availability}{+last}
    Can I get [time:the closing slot] {day} with [wanted:[term:Renata]]?{+book}{*availability}{+last}
    Would you be good enough to put me down for [time:the very end of surgery] on {day}? My daughter can't bring me sooner.{+book}{+last}
    [time:last thing] {day} for [wanted:[term:brows]] pls x{+book}{+last}
    Book us the [time:last] [wanted:[term:ghost walk]] of the night on {day}, {people} adults{+book}{+last}
    whats [time:the latest start] still free for [wanted:[term:badminton]] {day:tonight}{+availability}{+last}
    Could the engineer make us [time:his final call of the day] on {day}?{+book}{*availability}{+last}
    I need [wanted:my brakes looked at] {day}, [time:just before you close]{+book}{+last}
    Is [time:the last lesson of the day] on {day} taken?{+availability}{+last}
    Gimme [time:whatever's latest] on {day} for a [wanted:[term:detail]]{+book}{+last}
    [wanted:[term:Sauna]] for {people} on {day}, [time:the later the better]{+book}{+last}
    Put the cat at [time:the bottom of the list] on {day}, when everyone else has been seen. She needs [wanted:her claws clipped]{+book}{+last}
    Not booking yet, but what's [time:the latest time you'd have free] on {day}?{+availability}{+hold}{+last}
    [time:Latest available] [wanted:[term:tee time]] {day}, {people:foursome}{+book}{*availability}{+last}
    I'd like [wanted:[term:reflexology]] on {day}, [time:as near to closing as you can manage], and [asked:what will it cost]?{+book}{?price}{+price}{+last}
    [asked:What time do you shut] {day}? I'll have [time:the last slot] whatever it is{?openhours}{+hours}{+book}{+last}
    Can you move my [was:Tuesday] appointment to [time:the last one that day]?{+change}{+has_booking}{+last}
    ref [reference:<code>], work's overrunning, push me [time:as late as it'll go]{+change}{+has_booking}{+last}
    {time:5pm} on {day} for a [wanted:[term:pedicure]], or failing that [fallback:[time:the last you have]]{+book}{*last}
- scenes: asking
  domains: business restaurant
  turns: |
    [time:latest poss]{*book}{*affirm}{+last}
    [time:The last you have], please.{*book}{*affirm}{+last}
    {day}, [time:as late as it gets]{*book}{*affirm}{+last}
    [time:end of play] if you can{*book}{*affirm}{+last}
    [time:How late can you go]?{+availability}{*book}{+last}
    I'm on a long shift so [time:whatever's last in the book]{*book}{*affirm}{+last}
    [time:The ultimate hour of the day] which is free{*book}{*affirm}{+last}
    [time:right before closing]{*book}{*affirm}{+last}
    Oh, [time:the later the better], dear, I'm a night owl.{*book}{*affirm}{+last}
    whats [time:ur final one] on {day}{+availability}{*book}{+last}
    {people} of us, [time:last thing]{*book}{*affirm}{+last}
    [time:Tail end of the day], as far back as you've got{*book}{*affirm}{+last}
    not fussed on the day but it has to be [time:your last slot]{*book}{*affirm}{*hedge}{+last}
- scenes: checked retimed confirming refused
  domains: business restaurant
  turns: |
    Too early. What's [time:the absolute latest]?{+decline}{+availability}{*later}{*change}{+last}
    no, give me [time:the last one of the day]{+decline}{*book}{*change}{*later}{+last}
    Could you make it [time:as late as possible] instead?{*change}{*book}{*availability}{*later}{*decline}{+last}
    Then [time:whatever's latest] on {day}{*book}{*change}{*availability}{*decline}{+last}
    I'd never get there by then. [time:How late do your slots go]?{*decline}{+availability}{*later}{+last}
    Stick me [time:on the very end], after everybody else{*book}{*change}{*decline}{*later}{+last}
    Is not good for me. Which is [time:the last hour free]?{+decline}{+availability}{*later}{+last}
    try {day}, [time:final slot]{*change}{*availability}{*book}{*decline}{+last}
- scenes: offered listed
  domains: business
  turns: |
    Yes, that one, [time:last appointment] on {day}{+affirm}{*book}{+last}
    The [wanted:[term:express valet]], [time:as late in the day as you do it]{*book}{*affirm}{+last}
    ok whats [time:the latest] i could have that {day}{+availability}{*affirm}{+last}
- scenes: made recalled changed
  domains: business restaurant
  turns: |
    Sorry, can you shove that to [time:the end of the day], your very last?{+change}{*later}{+last}
    actually make it [time:the latest you've got]{+change}{*later}{+last}
    Could we switch to {day}, [time:last available]?{+change}{+last}
    And one for my husband too, [time:the final one that day]{+book}{+also}{+last}
- scenes: naming
  domains: business
  turns: |
    [person:Dilys Pugh], and make it [time:the last slot] if that's not it already{*book}{*change}{*later}{+last}
# The last table.
- scenes: site told answered
  domains: restaurant
  turns: |
    Table for {people} on {day}, [time:final sitting] please{+book}{+last}
    We're at the opera till all hours. What's [time:the latest you could seat] {people} on {day}?{+availability}{+last}
    [time:latest table] {day:2nite} for {people:2}?{+availability}{*book}{+last}
    I'd like [time:your last seating] on {day}, party of {people}{+book}{+last}
    In Spain we dine very late, so reserve for {people} [time:the latest that is possible] on {day}{+book}{+last}
    Book {people} of us in {day} [time:just before the kitchen closes]{+book}{+last}
    [time:How late] have you a table free on {day}?{+availability}{+last}
    Can we be [time:the last ones in] on {day}? {people} people{+book}{*availability}{+last}
    Our flight's delayed, please move our [was:8pm] to [time:as late as you can take us]{+change}{+has_booking}{+last}
- scenes: offered answered listed
  domains: restaurant
  turns: |
    Get us [time:their last table of the night] on {day}, we're {people}{+book}{*affirm}{+last}
    What's [time:the latest] {name} could fit {people} in?{+availability}{+last}
    yes, {day}, {people} people, [time:as late as they'll have us]{+affirm}{*book}{+last}
- scenes: opening elsewhere
  domains: restaurant
  turns: |
    Book {name} for {people} on {day}, [time:the last sitting they do]{+book}{+last}
    A {food} place in the {area}, and I want [time:the latest table going] on {day}{*book}{+last}
# The last train.
- scenes: opening elsewhere
  domains: train
  turns: |
    What time's the [rank:last] train to {destination} on {day}?{+last}
    [rank:last] train {departure} to {destination} {day:tonight}{+last}
    I want to stay [*time:as long as I can], so the [rank:final] service from {departure} to {destination} please{+last}
    [*time:How late] can I leave {departure} and still get a train to {destination} that night?{+last}
    Book {people} seats on the [rank:latest] train to {destination} on {day}{+book}{+last}
    Please, which is the [rank:ultimate] train of the day for {destination}?{+last}
    When do the trains to {destination} stop for the night? I'll be on the [rank:very last]{+last}
    I should like to travel from {departure} on {day} by the [rank:last] train of the evening.{*book}{+last}
    need a train to {destination} {day}, [*time:late as poss]{+last}
    What's the [rank:final] departure out of {departure} for {destination} {day}, and how much is it?{?price}{+price}{+last}
    After the concert we'll need the [rank:last] one home to {destination}, there's {people} of us{*book}{*return}{+last}
- scenes: narrowing asking
  domains: train
  turns: |
    the [rank:last] one that runs{+last}
    [*time:As late as there is one]{+last}
    {day}, on the [rank:final] train{+last}
    To {destination}, whatever goes [rank:last]{+last}
    [*time:End of the night], the [rank:latest] you can find{+last}
    I'm in no rush to leave the party, so [*time:the later the better]{+last}
- scenes: offered answered listed
  domains: train
  turns: |
    That's far too early, when's the [rank:last] one?{*decline}{*later}{*another}{+last}
    whats the [rank:latest] they go{*later}{*another}{+last}
    Skip to the [rank:final] train of the day please{*decline}{*later}{*another}{+last}
    No, put us on the [rank:last] of the night, {people} tickets{+decline}{+book}{*later}{*another}{+last}
    And if I miss that, what's my [rank:very last] chance of getting there?{*later}{*another}{+last}
    When does the [rank:last] train of the day get in?{?arrive}{*later}{*another}{+last}
- scenes: booked answered
  domains: train
  turns: |
    And the [rank:last] train back that night?{+return}{*book}{+last}
    coming home {day}, [*time:as late as they run]{+return}{*book}{+last}
    I'll need a return as well, the [rank:latest] there is{+return}{*book}{*also}{+last}
# Last, late and latest, with no such wish.
- scenes: site site told answered
  domains: business
  turns: |
    I came last week for a quote and now I'd like [wanted:the boiler fitted] on {day}{+book}
    [asked:How long does] a [wanted:[term:spray tan]] [asked:last] before it fades?{+amenity}
    Does the [wanted:[term:pony ride]] [asked:last a full hour]?{?duration}
    [wanted:[term:Shape up]] {day}, [time:by 4 at the latest]{+book}
    Sorry it's so last minute, anything {day:today} for [wanted:a chipped tooth]?{+availability}{*book}
    When was my last appointment with you?{*recall}{*has_booking}
    I'd like [wanted:[term:singing]] on {day:the last Friday of the month}{+book}
    Do you have anything [time:late morning] on {day}?{+availability}
    [note:I'll be about fifteen minutes late], sorry{+message}{+has_booking}
    I need a [wanted:[term:final fitting]] for my dress on {day} at {time}{+book}
    My late wife's [wanted:ring needs resizing]. Could I come {day}?{+book}{*availability}
    Can you [asked:repair the latest iPhone]?{+amenity}{+offers}
    [asked:What's the latest I can cancel without paying]?{+amenity}{+price}{+forfeit}
    I'd like [time:your first appointment] on {day}, before work{+book}{+soonest}
    I've [wanted:a cut on the end of my finger that won't heal], can the nurse look {day}?{+book}{*availability}
    anything [time:after 6] {day} for [wanted:[term:squash]]{+availability}
    Something at [day:the end of the week] for a [wanted:[term:tyre check]], please{+book}{*availability}
    Last question, do you [asked:take cards]?{+amenity}{*price}
    Your last slot's too late for me, so {time:2pm} on {day} please{+book}
    what happens [asked:if im late]{+amenity}
- scenes: asking
  domains: business restaurant
  turns: |
    [time:7.30 at the latest]{*book}{*affirm}
    [time:no later than 3], I've the school run{*book}{*affirm}
    [time:late afternoon]{*book}{*affirm}
    We came at six last time and it was a rush, so {time:seven}{*book}{*affirm}
    {day:the last day of March}{*book}{*affirm}
    I'll tell you later, I need to check{+hold}
    [time:not too late], we have the baby with us{*book}{*affirm}
    {people:five} at the last count{*book}{*affirm}
    {time}, we have to make the last bus{*book}{*affirm}
- scenes: checked retimed confirming
  domains: business restaurant
  turns: |
    Anything a bit later?{+later}{+availability}{*decline}{*change}
    That's too late for us{+decline}{+earlier}
    At last! Yes, book it{+affirm}{+book}
    could it be [shift:half an hour later]{*change}{*availability}{*later}{*decline}
    Yes, and that's my final answer{+affirm}{*book}
    Bit late, but go on then{+affirm}{*book}
    no, i have to be gone by 5 at the latest{+decline}{*earlier}
    At the end of the day it's only twenty minutes' difference, so yes{+affirm}{*book}
- scenes: listed
  domains: business restaurant hotel
  turns: |
    The last one you mentioned, please{*book}{*affirm}
    [asked:how much] is the last one{?price}{+price}
    Not the last one, the one before it{*book}{*decline}{*back}
- scenes: naming
  domains: business restaurant hotel
  turns: |
    Last name's [person:Whitcombe]{*book}{*affirm}
    [person:Jenny Last], [phone:07700 900842]{*book}{*affirm}
- scenes: made changed
  domains: business restaurant
  turns: |
    undo that last change{+undo}{*change}
    Great, see you later!{*thanks}{+bye}
    The last digit of my number's wrong, it's [phone:07700 900157]{+change}{+mistyped}
    Can we go a little later than that?{+change}{+later}{*availability}
- scenes: site told answered
  domains: restaurant
  turns: |
    [asked:When are last orders] at the bar?{?openhours}{+hours}
    It's Gemma's last day at work so we want a table for {people} on {day} at {time}{+book}
    A [time:late lunch] for {people} on {day}, please{+book}
    Has your last table for {day} gone, or is there still room for {people}?{+availability}
    We've a train at ten, so {people} for {time:7.30} {day}{+book}
- scenes: opening elsewhere
  domains: train
  turns: |
    I need to be in {destination} by {arrive} at the latest on {day}, by train
    The last train I took was packed, so can I reserve {people} seats to {destination} on {day}?{+book}
    What's the first train from {departure} on {day}?{+soonest}
    My final destination is {destination}, and I'm getting the train from {departure}
    last minute trip, any trains to {destination} {day} after {leave}
    I'm running late, when's the next train to {destination}?{+soonest}
    What times do trains run from {departure} to {destination} on {day}?{*list}
    Are there trains to {destination} on {day:Sunday}?{*availability}
- scenes: offered answered
  domains: train
  turns: |
    Is there a slightly later one?{+later}{*another}{*decline}{*availability}
    How long does the journey last?{?duration}
    Is that the [asked:last stop] or does it carry on?{+amenity}
    What time does that one go?{?leave}
    Too late, I have to be there by {arrive}{*decline}{*earlier}{*change}
    Sorry, what was that last bit, the train number?{?id}
    Finally, one that works! {people} tickets please{+book}{*affirm}
    Does it [asked:tend to run late]?{+amenity}
- scenes: listed
  domains: train
  turns: |
    the last of those three, for {people}{*book}{*affirm}
# More lookalikes of all three.
- scenes: asking checked confirming
  domains: business restaurant
  turns: |
    My day's wide open, so say {time}{*book}{*affirm}
    {time}, once I've shut up my own shop{*book}{*affirm}
    what else is open that day{+availability}{*decline}{*another}
    {time} is close enough{*affirm}{*book}
    I work odd hours, let me look at my rota first{+hold}{*decline}
    Sorry, what time was that for?{*recall}
    Whoever wrote it down got the day wrong, it's {day}{*change}{*decline}
    [time:Sevenish], or a shade later{*book}{*affirm}
- scenes: offered answered
  domains: business
  turns: |
    Is that [asked:an hour or two hours]?{?duration}
    [asked:How many people does the teacher take at once]?{+amenity}
    Is the [asked:instructor insured] for that?{+amenity}
    Will the [asked:colour last] till the wedding?{+amenity}
    Good, since you're open {day:Sunday} I'll come then, at {time}{+book}{*affirm}
    If [wanted:[term:Philippa]] does it, I'm in. {day} please{+book}{*affirm}{+hedge}
- scenes: told stumped
  domains: business
  turns: |
    I didn't ask when you're open, I asked [asked:where you are]{?address}{*decline}
    Never mind who takes it, [asked:what does it cost]?{?price}{+price}
    Oh, closed Mondays. {day:Tuesday} at {time} then please{+book}
    shame shes off. ok put me with [wanted:[term:yusra]] {day}{+book}
    Those hours are no use to me, thanks anyway{+thanks}{*hold}{*bye}
- scenes: listed
  domains: business
  turns: |
    the [wanted:[term:24 hour hire]]{*book}{*affirm}
    [wanted:[term:Open studio]], please{*book}{*affirm}
    We'll do the [wanted:[term:Last Orders pub walk]]{*book}{*affirm}
    [wanted:[term:Studio 2]] on {day}{*book}{*affirm}
    [wanted:[term:court 6]] at {time:7}{*book}{*affirm}
- scenes: site told answered
  domains: hotel
  turns: |
    Could we have [asked:a late checkout] on our last day?{+amenity}
    We'll be off the last ferry, so {stay:one} night on {day} and [note:please leave a key out]{+book}
    Is it your last room for {day}, or are there others free?{+availability}{*another}
    Do the [asked:staff carry bags up]?{+amenity}
- scenes: narrowing asking
  domains: train
  turns: |
    In by {arrive}, latest
    My last meeting ends at {leave}, so after that
    Not the last train, it's always full of drunks. Around {leave}
    {day}, same as last year
    no later than {arrive} please, the office shuts
