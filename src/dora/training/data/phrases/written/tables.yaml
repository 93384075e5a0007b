# First turns to a restaurant, pub, cafe, hotel or B&B: new orders and questions of availability. Model-written and model-labelled.
- scenes: site
  domains: restaurant
  turns: |
    Dear Sirs, {people:my wife and I with our grandson} should like to take luncheon with you on {day} at {time}.{+book}{*greet}
    I hope I am doing this correctly, my daughter usually does the computer. I would like a table for {people} on {day}.{+book}
    Would you be so kind as to keep a table for {people:my husband and myself} on {day}? We like to eat at about {time:a quarter past twelve}.{+book}
    I wonder whether you might have room for {people:three} old ladies on {day}{+availability}{*book}
    We used to come when it was the Red Lion, that must be 1985, and we should like to try it again. {day} at {time}, {people} persons.{+book}
    Good afternoon. This is Mrs [person:<surname>]. Kindly reserve a table for {people} at {time} on {day}.{+book}{*greet}
    My late husband was very fond of your steak pie and I thought I would come on {day}, {people:just myself}, at {time:noon}.{+book}
    The bus gets in at ten to twelve so shall we say {time:quarter past twelve} on {day}, for {people:my neighbour and me}{+book}
    I am 87 and do not get out much but my niece is taking me. Please may we have a table for {people:two} on {day}.{+book}
    Might I trouble you for a table {day} at {time}? [note:Somewhere out of the draught] if you would.{+book}
    PLEASE BOOK {people:MY WIFE AND I} FOR DINNER {day:SATURDAY} {time:6.30} THANK YOU [person:RONALD PIKE]{+book}{*thanks}
    Is it too late to enquire whether you have anything left for {day:Mothering Sunday}?{+availability}
    Hello dear, it's [person:Edna Marsh], I'd like to bring the bridge ladies on {day}. We shall be {people:eight}.{+book}{*greet}
    After chapel on {day:Sunday} we'd like our dinner with you, about {time:one o'clock}, there will be {people} of us{+book}
    I should be much obliged if you could put us down for {time} on {day}. [note:My husband walks with a frame].{+book}
    Would there by any chance be a little table going spare on {day}?{+availability}{*book}
    Forgive the short notice, but have you a table for {people} {day:this evening}?{+availability}{*book}
    My son is over from Canada for ten days and I want to give him a proper meal. {day}, {time}, {people:he and I}.{+book}
    I telephoned twice but nobody answered so I am trying this. A table for {people}, {day}, {time}.{+book}
    We are {people:two} pensioners wanting lunch on {day}, [note:not near the loudspeaker] please{+book}
    To whom it may concern, I wish to engage a table for {people} on {day} at {time}. Yours faithfully, [person:<first-name> <surname>]{+book}
    One hears such good things. Could you find a corner for {people:my brother and me} on {day}?{+book}{*availability}
    I have the hospital at ten that morning, so {time:half past one} on {day} would suit us. Table for {people} please.{+book}
    Before I go ringing round the family, have you actually any room on {day}?{+availability}{*hold}
    Put my name down for {day} would you love, it's [person:Doreen], {people} of us{+book}
    We don't care to drive in the dark nowadays so we'd like to come [time:before 3] on {day}, {people:Harold and I}{+book}
    My granddaughter has shown me how to do this. Table. {day}. {people} people. {time}. Thank you.{+book}{*thanks}
    Pray tell, at what times could you seat a party of {people} on {day}?{+availability}
    I'd like to stand my old regimental pals lunch on {day}. We were twelve once, now we are {people:five}.{+book}
    May we come to tea on {day} at {time:four}?{+book}{*availability}
    tbl {people} {day} {time}{+book}
    {people} ppl {day:tmrw} {time:8} ta{+book}{*availability}{*thanks}
    any tables {day:2nite}{+availability}
    u got space {day}?{+availability}
    need table {day} x{people}{+book}
    dinner {day} {people:me n the mrs}{+book}{*availability}
    brunch {day:sun} {time:11} for {people} pls{+book}
    {day} {time} free??{+availability}
    yo can we get in {day:tonight}, {people} of us{+availability}{*book}{*greet}
    resy for {people} at {time}{+book}
    booth for {people} {day}, [note:the one at the back]{+book}
    full up {day}?{+availability}
    stick us down {day} {time}, [person:Baz]{+book}
    owt free {day} [time:teatime]{+availability}
    room for {people} at {time} or nah{+availability}
    lunch {day:tmr} {people:just me}{+book}
    table 4 {people:2} {day:fri} {time:7.30}{+book}
    {people:me + 3} {day:sat} {time:9pm} book it{+book}
    anything [time:after 8] {day}{+availability}
    [person:<surname>] x{people} {day} {time} pls{+book}
    r u booked solid {day}{+availability}
    wanna come {day} w the girls, {people} total{+book}
    roast for {people} {day:this sunday}{+book}
    next free table for {people}?{+soonest}{*availability}
    how soon can u seat {people}{+soonest}{*availability}
    {day} lunch. {people}. [note:outside].{+book}
    can i bok a tabel for {people} on {day}{+book}
    resevation plz {day} {time}{+book}
    any cancellations for {day}? need {people} seats{+availability}{*book}
    got a 2 for 1 voucher, table for {people} {day} pls{+book}
    {people:me and bae} {day} {time} lock it in{+book}
    slots {day}?{+availability}
    hiya table {day} [time:lunchtime] xx{+book}{*greet}
    gis a table for {people} {day} mate{+book}
    still got {time} {day}?{+availability}
    starving lol. space for {people} at {time}?{+availability}{*book}
    I am writing on behalf of our finance director to reserve a table for {people} on {day} at {time}.{+book}
    Please advise availability for a team dinner on {day}, approx. {people} attendees.{+availability}
    We would like to host a client lunch on {day} at {time}. Headcount is {people}. [note:A quiet table is essential].{+book}
    Hi team, looking to lock in {day} for our Q3 social, {people} pax, {time} start{+book}{*greet}
    Could you confirm whether you have capacity for {people} on {day}? I'll need sign-off before committing.{+availability}{+hold}
    Our board meets until 5, so please reserve {time:6.15pm} on {day} for {people}, in the name of [person:<first-name> <surname>].{+book}
    Reservation request. Date: {day}. Time: {time}. Guests: {people}. Contact: [person:Priya Nair], [phone:01632 960412].{+book}
    Following a successful event with you in 2023, we'd like to rebook for this year on {day}, {people} covers.{+book}
    I'm scoping venues for a leaving do. What do you have open on {day} for around {people}?{+availability}
    Kindly arrange a table for {people:myself and three colleagues} on {day}; [note:we will need an itemised VAT receipt].{+book}
    Working breakfast for {people}, {day}, {time:8am}. [note:Near a power socket] ideally.{+book}
    Our office Christmas do needs a home. Is {day:12 December} still open for {people:22}?{+availability}
    Please book {people} for {time} {day} and send the confirmation to [email:events@example.com]{+book}
    We've two partners flying in from Zurich at 3. Dinner for {people:six} at {time:7.30} on {day}, please.{+book}
    Reaching out to see what times you could accommodate a group of {people} {day:next week}.{+availability}
    I'd like to set up an interview lunch, {people:me and one candidate}, {day} at {time}, [note:somewhere we won't be overheard]{+book}
    Our usual caterer has cancelled on us, so I need a table for {people} on {day} instead.{+book}
    Good morning, [person:<first-name> <surname>] from Hartley Solicitors. We require a table for {people} at {time}, {day}.{+book}{*greet}
    The department wants to take the external examiner out after the viva. Can you seat {people} at {time} on {day}?{+availability}{*book}
    At this stage purely an enquiry: could you take {people} delegates on {day}?{+availability}{+hold}
    Please put {people} in the diary for {day} at {time}. [note:We must be out within the hour].{+book}
    Sales hit target so I'm buying. Need a table for {people} {day} [time:after work].{+book}
    What is the earliest date you could accommodate a party of {people}?{+soonest}{*availability}
    Hello, I want make reservation for {people} person in {day}{+book}{*greet}
    Is possible one table for {day} at {time:20h30}? We are {people}.{+book}{*availability}
    Good evening, we are {people:2 adult and 1 children}, we like to eat {day} at {time}{+book}{*greet}
    You have free place {day} for {people} persons?{+availability}
    Sorry for my english. I would like reserve the table for {people:me and my wife}, {day}, {time}.{+book}
    Kindly do the needful and book one table for {people} members on {day}{+book}
    I am coming from Brazil for visit my sister and we want dinner in your restaurant {day}. We will be in {people}.{+book}
    please table {people} peoples {day} clock {time:7}{+book}
    Have you still a table free on {day} at {time:19 o'clock}?{+availability}
    I want to order a table on the name [person:Katarzyna Wojcik] for {day}{+book}
    We are since two days in your city and want eat the fish and chips. {day} at {time} there is place?{+availability}{*book}
    My name is [person:Hiroshi Tanaka]. I would like to make reservation. {day}. {people} people. Thank you for your kindness.{+book}{*thanks}
    Hi, it is possible to come {day} with {people} persons? [note:One not eat pork].{+book}{*availability}{*greet}
    which hour is free in {day} for dinner{+availability}
    I would like to reservate for {day:the day after tomorrow}, we are {people:four}{+book}
    Myself [person:Rakesh Menon], I am wanting a table for {people} on {day}, [note:pure veg only]{+book}
    Bonjour, a table for {people} {day} please, [note:on the terrace if there is sun]{+book}{*greet}
    can i take one table {day} for {people:me and my 2 friend}{+book}
    My parents come first time to England. I want book nice table {day} {time} for {people:3} person.{+book}
    There is availability for the lunch of {day}?{+availability}
    we want come {day}, [note:need chair for baby]{+book}
    Excuse me, {day} is already complete or no?{+availability}
    Good day, I hereby ask for a table for {people} on {day}. With friendly greetings, [person:Jens Vogel]{+book}{*greet}
    I need table for iftar {day}, {people} people, {time:8:45}{+book}
    hello i no have reservation, i want make one for {day}{+book}{*greet}
    We are family of {people}, when you have first free table?{+soonest}{*availability}
    I'd like to arrange our anniversary lunch, {day} at {time}, {people:the two of us}{+book}
    Could I have [note:my usual table] on {day} at {time}?{+book}
    We ate with you last Friday and loved it, so can we come again on {day}? {people} this time.{+book}
    It's time to sort out our annual reunion dinner again. {day}, {people} of us, {time}.{+book}
    Same as always please, [person:<first-name>], {day} at {time}, table for {people}{+book}
    I'd like my birthday meal to be at yours. Have you got {day} free for {people}?{+availability}{*book}
    Our book club dinner falls on {day} this month and I haven't booked anywhere yet. Can you take {people}?{+availability}{*book}
    We had a table for six back in March. This time I need one for {people}, on {day}.{+book}
    I had to cancel on you last winter, sorry about that. I'd like to make a fresh booking for {day} at {time}.{+book}
    Can I get our Sunday roast sorted for {day:this week}? {people} of us{+book}
    We've got theatre tickets booked for 7.30 so we'd like to eat at {time:5.30} on {day}{+book}
    The place we'd reserved has had a flood. Any chance you have a table for {people} {day}?{+availability}{*book}
    I thought my husband had booked, he thought I had, so nobody has. Table for {people} on {day} please!{+book}
    We're booked into the hotel across the road and would like dinner with you {day} at {time}{+book}
    My graduation dinner needs booking, {day} at {time} for {people:me, my parents and my nan}{+book}
    We come every year on Dad's birthday. This year that's {day} and there'll be {people}.{+book}
    For a change we'd like to come for breakfast, {day} at {time:9.15}{+book}
    Our flight has been moved so we've a spare evening. Is there a table {day} for {people}?{+availability}{*book}
    I want to make my reservation for {day}, party of {people}{+book}
    Regulars here! Pop us in [note:our normal spot by the fire] {day}, {time}{+book}
    Last time we sat at table 9 and it was perfect. Can I book [note:table 9] for {people} on {day}?{+book}
    Babysitter's confirmed, so date night is on. {people:Two}, {day}, {time} please{+book}
    My meeting got cancelled so I'm free for lunch, got a table at {time:1}?{+availability}{*book}
    We'd love to hold our rehearsal dinner with you on {day}. Is that date taken?{+availability}{*book}
    I keep forgetting to book our Valentine's table. Is there anything left for {day:the 14th}?{+availability}{*book}
    You did my mother's wake so kindly in 2022. We'd like to come back on {day}, {people} of us, for a happier reason.{+book}
    It's been ages since our last booking! Can we get {people} in on {day}{+book}{*availability}
    Our quiz team wants its table for {day}, can you put us down, {people} players{+book}
    My sister has eaten with you loads and says I must book ahead, so, {day} at {time} for {people}{+book}
    Change of scene needed. Table for {people} {day}?{+book}{*availability}
    We don't have a reservation yet, could we make one for {time}?{+book}
    I'd like to book my retirement lunch. Forty-one years at the same firm! {day}, {people} guests.{+book}
    Table for {people:5} on {day}, I was going to say 4 but Mum's coming{+book}
    Can I book for Thursday, no sorry {day:Friday}, at {time}{+book}
    {day} at 7, actually make that {time:7.30}, for {people} please{+book}
    We'd like a table for six, sorry {people:seven}, I forgot myself. {day}.{+book}
    any space on the 12th? oops i mean {day:the 13th}{+availability}
    lunch for 3 no {people:4} {day}{+book}
    I'd like to come tomorrow. Wait, tomorrow's the dentist. {day:Wednesday} then, {time}.{+book}
    Book us in at 6 on {day}, hmm that's a bit tight, {time:6.45}{+book}
    Reserve for {people} on {day} under Dave, well, [person:David Ellery] properly{+book}
    Have you a table on Saturday, I beg your pardon, {day:Sunday}, for {people}?{+availability}{*book}
    {people} people {day} at 8am, lol no {time:8pm}, pls book{+book}
    We were going to be ten but two have dropped out so please make a booking for {people:eight} on {day}{+book}
    Table {day} for two adults, oh and the kids, so {people:4} altogether{+book}
    Not this Friday but {day:the Friday after}, can you do {people} at {time}?{+availability}{*book}
    I want book for 15 persons, sorry, {people:5} persons, {day}{+book}
    Is 12.30 free {day}? Or rather {time:1.30}, I misread my diary{+availability}
    dinner for {people} on 3rd June, scratch that, {day:3rd July}{+book}
    We'd originally thought of Monday but {day:Tuesday} suits everyone better. May I book for {people}?{+book}
    Could I reserve {day} at {time}, my number's 07700 900111, no that's the old one, [phone:07700 900482]{+book}{+mistyped}
    Table for {people} {day}, inside, no actually [note:in the garden]{+book}
    {people:Me, my partner and our two boys} would like to come {day} at {time}{+book}
    Have you space on {day} for {people:four adults, two children and a baby}?{+availability}
    Booking for {people:three couples} on {day} please, {time}{+book}
    It'll be {people:my mum, my dad and me}, {day}, around {time}. Can you put that in?{+book}
    I'd like a table for {people:myself and a guest} on {day}{+book}
    can {people:me and 5 mates} get a table {day} for the match, [note:where we can see the screen]{+book}
    {people:My fiancee and I plus her parents} want to have dinner {day}. First time I'm meeting them, wish me luck.{+book}
    Could you seat {people:two grown-ups and three littlies} at {time:five} on {day}?{+availability}{*book}
    Table for {people:one}, {day}. I'll bring a book.{+book}
    There's {people:half a dozen} of us wanting a feed on {day}{+book}{*availability}
    Please reserve for {people:Grandma, Grandpa and the twins} on {day} at {time}{+book}
    {people:My husband and I and another couple} were hoping to dine on {day}. What have you got?{+availability}{*book}
    lunch {day} for [*age:{people:me and my 6 year old}]{+book}
    We're {people:8 adults + 3 kids}, ages [age:4, 7 and 11]. Anything on {day}?{+availability}
    I want to treat the carers, so {people:four of them and me}, on {day} at {time}{+book}
    Is there room {day} for {people:ten or eleven}? Still chasing one person.{+availability}
    {people:Tom, Aisha and I} would like to book for {time} {day}{+book}
    A table for {people:the pair of us} {day}, and [note:the dog will be under it]{+book}
    We'll be {people:nine including the birthday girl}, {day} {time}, please book{+book}
    {people:my boss and I} need lunch {day}, {time} sharp{+book}
    Can I reserve for {people:my wife, myself and our three daughters}? {day} is the only day they're all home.{+book}
    Do you have room for {people:a dozen} hungry ramblers {day} about {time:1}{+availability}
    {people:Just me and my dad} on {day}, he's turning 70 next month so it's an early treat. {time} please.{+book}
    {people:two mums and two toddlers} for coffee and cake {day} {time:10.30}, can you save us a table{+book}
    Dining solo {day}, could I reserve for {people:1} at {time}? [note:A seat at the counter is fine]{+book}
    Hoping to bring the in-laws on {day}, that makes {people} with us. What times are left?{+availability}{*book}
    Please book {day} at {time} for {people}. [note:One wheelchair user, so we need step-free access].{+book}
    [note:Window seat if you have one], {people} people, {day}, {time}{+book}
    I'd like a table {day} for {people}, and you should know [note:my son has a severe peanut allergy]{+book}
    can we book {time} {day}, [note:2 highchairs needed]{+book}
    Table for {people} on {day}, [note:not by the toilets this time] please{+book}
    I'm proposing on {day}! Need a table for {people:two} at {time}, [note:your most private corner]{+book}
    We'd like lunch {day}, {people} of us, [note:three are vegan and one is gluten free]{+book}
    Reserve {people} for {time} please. [note:I'll have my guide dog with me].{+book}
    Could we have [note:a round table] for {people} on {day}? It's easier for Mum to lip-read.{+book}
    {day} {time} for {people} please, [note:we're bringing our own cake]{+book}
    Book me in for {day}, party of {people}. [note:No high stools], I'm eight months pregnant.{+book}
    Anything free {day} for {people}, [note:in the beer garden] preferably?{+availability}{*book}
    My lad's autistic and does better when it's calm. Can I book {time:5pm} {day} for {people}, [note:away from the kitchen noise]{+book}
    I'd like to reserve for {people} at {time} and [note:have a bottle of prosecco waiting on the table]{+book}
    breakfast {day} for {people}, [note:room for a double buggy] pls{+book}
    [*note:It's Nan's 90th] so we want a table for {people} on {day}, [note:downstairs as she can't do steps]{+book}
    Could you do {people} on {day} at {time}? [note:Halal for two of us].{+availability}{*book}
    Table please for {day}, [note:in the snug], {people} people{+book}
    We'd like to come {day} at {time}. [note:It's a surprise so please don't mention the birthday].{+book}
    dinner for {people} {day}, [note:separate checks] if that's ok{+book}
    Please put down {people} for {day}. [note:My father needs a chair with arms].{+book}
    I'd like {time} on {day} for {people}, [note:in the shade], I burn like anything{+book}
    Can I book the {people} of us in for {day}? [note:All on one table please], last place split us up{+book}
    Reservation for {people} please, {day} [*time:evening], [note:one dairy free]{+book}
    Any chance of a table {day} at {time}? [*note:We're celebrating our engagement]{+book}{*availability}
    Save us a spot {day} for {people}, [note:we'll have two muddy spaniels]{+book}
    Hi it's [person:<first-name>], can I get a table for {people} {day} at {time}? [phone:07700 900318]{+book}{*greet}
    [person:<first-name> <surname>], [phone:555-0142], party of {people}, {day} at {time}{+book}
    Table under [person:O'Donnell] please, {day}, {people} people{+book}
    My friend Sandra recommended you. I'm [person:Lorraine Tibbs] and I'd like to book for {people} on {day}.{+book}
    I'm booking for my parents, {people:two} people, {day} {time}. Put it under [person:Whitlock].{+book}
    Marco behind the bar said to book on here. {day}, {people} of us, name's [person:Kev]{+book}
    Please reserve {day} at {time} and ring me on [phone:01632 960775] if there's any difficulty{+book}
    Dr [person:Amara Eze] here, I'd like lunch for {people} on {day}{+book}
    {people} at {time} {day} please. [person:Siobhan]. [email:siobhan.k@example.com]{+book}
    Can you book {day} for {people}, surname [person:Nguyen], mobile [phone:07700 900654]{+book}
    Taking Margaret out for her birthday on {day}, table for {people:two} in the name of [person:Alan Frost]{+book}
    This is [person:<first-name> <surname>] from number 14, could you keep us a table {day}?{+book}
    name is [person:li wei] phone [phone:07700900207] i want table {day} {time}{+book}
    Hey y'all, can I snag a table for {people} {day} around {time}?{+book}{*greet}
    Do you guys have any openings {day} for a party of {people}?{+availability}
    Looking to grab a {people:four}-top {day} at {time}{+book}
    We're driving down I-95 and should hit town by 6. Can you put us down for {time:6:30}, party of {people}?{+book}
    Are you all booked up for {day:Thanksgiving}?{+availability}
    I'd like to make reservations for {people:my mom and me} for {day:Mother's Day}{+book}
    Kid's Little League team just won, need seats for {people:14} at {time}, can you swing it?{+availability}{*book}
    What's open {day} [time:between 6 and 8] for {people}?{+availability}
    Gimme a table for {people} at {time}, [note:patio]{+book}
    G'day, reckon you could fit {people} of us in {day} [time:arvo]?{+availability}{*book}{*greet}
    Any chance of a wee table for {people} {day:the morra}?{+availability}{*book}
    Howya, would ye have anything for {people} on {day} around {time:half eight}{+availability}{*greet}
    Ey up, can tha fit {people:me and our lass} in {day}{+availability}{*book}{*greet}
    Alright pal, after a table for {people} {day}, {time} if poss{+book}{*greet}
    How's {day} looking for tables?{+availability}
    Just seeing what's free {day}, not booking yet{+availability}{+hold}
    We might come {day} if the weather holds, would there be space for {people}?{+availability}{*hold}
    What's the latest you could seat us on {day}?{+availability}{+last}
    Is {time} on {day} a possibility at all?{+availability}
    I don't suppose you've anything left for {day:New Year's Eve}{+availability}
    If {people} of us turned up at {time} {day} would you have a table?{+availability}
    Which evenings {day:next week} have you got room for {people}?{+availability}
    Need to run it past my wife first, but is {day} at {time} open?{+availability}{+hold}
    When's your next free table for {people}? Any day will do, we're retired.{+soonest}{*availability}
    Book me the first table you've got, {people} people{+book}{+soonest}
    Are there still places for {day:Christmas Day} lunch{+availability}
    The website calendar won't load for me. Is there anything on {day} [time:early evening]?{+availability}
    Toying with the idea of dinner out {day}. Much left?{+availability}{*hold}
    long shot but {people} for {day:tonight}?{+availability}{*book}
    What sittings have you got left on {day}{+availability}
    My brother's only in the country for one night, {day}, and I'm praying you aren't full{+availability}{*book}
    Could you let me know what times are free on {day} and I'll put it to the group chat{+availability}{*hold}
    Hypothetically, {people} people, {day}, {time}. Doable?{+availability}{*hold}
    Is lunch on {day} all gone?{+availability}
    We walked past at 8 last night and it was heaving. Is there any room {day} for {people}?{+availability}
    anything [time:before 7] on {day}? kids go feral after that{+availability}
    Have you had any tables come free for {day}?{+availability}
    Checking a few places for {day}. Could you do {people} at {time}, in principle?{+availability}{*hold}
    Can I book for {people} on {day}, and is there [asked:parking] nearby?{+book}{?parking}
    Table for {people} {day} at {time} please. Do you have [asked:a kids menu]?{+book}{+amenity}
    Any space {day} for {people}, and can we [asked:bring the dog]?{+availability}{+amenity}
    I'd like to reserve {day} for {people}. What time do you [asked:close]?{+book}{?openhours}{+hours}
    Is {day} free for a group of {people}? Also do you [asked:take a deposit]{+availability}{+amenity}{+price}
    Put us down for {time} {day}, and what's your [asked:address] for the taxi?{+book}{?address}
    Have you room for {people} on {day} and roughly [asked:how much is it a head]?{+availability}{?pricerange}{+price}
    We'd like dinner {day} at {time}. Is there [asked:a dress code]?{+book}{+amenity}
    want to book {people} for {day}, can i [asked:cancel for free] if my shift changes{+book}{+amenity}{+price}{+forfeit}
    We finish the coast path on {day} after 16 miles and will want feeding. {people} of us, {time}.{+book}
    Our kitchen's being ripped out for three weeks and I can't face another microwave meal. Table for {people} {day} please.{+book}
    Passed my driving test on the third go!! Celebrating {day}, can I have a table for {people}{+book}
    The christening is at 11 and we'd like to come on to you afterwards, say {time:1pm}, {day}, {people} guests{+book}
    I've been promising my wife a night out since the baby arrived in January. {day} at {time}, {people:just us two}.{+book}
    Saw you in the Sunday paper and we'd love to try it, {day} for {people} please{+book}
    Train gets in at 6.10 and you're five minutes away, so book {time:6.30} for {people}{+book}
    We're scattering Dad's ashes on {day} and would like a quiet lunch with you after, {people} of us at {time:one}{+book}
    first date, nervous, need a table {day} {time}{+book}
    Finally got the keys to the new house and have no plates. Can {people:me and my girlfriend} come {day:tonight} at {time}?{+book}{*availability}
    I haven't seen my school friend for 30 years and we've picked you as halfway. Please book {people:two} for {day}, {time:midday}.{+book}
    I work nights Monday to Thursday so it'd have to be {day:Saturday}. Table for {people} please.{+book}
    Got a gift card off my kids that runs out on the 30th, so can I book {day} for {people}{+book}
    I lost a bet and owe the lads dinner. {people} of us, {day}, {time}{+book}
    Choir finishes at 8.30 and we're always ravenous. Could you take {people} at {time:8.45} on {day}?{+availability}{*book}
    It's my last day of chemo on Tuesday and I want to mark it on {day:Saturday} with a table for {people}{+book}
    Our cycling club is passing through {day}, about {people:15} riders wanting breakfast at {time:9}. Can you cope?{+availability}{*book}
    My daughter is [age:16] and has chosen you over pizza, high praise. {day} at {time} for {people} please.{+book}
    Been dreaming about your sticky toffee pudding since June. Get me in {day}, {people} people{+book}
    We're viewing a flat at 2 round the corner, could we have lunch first at {time:12.30}? {people:Two} of us.{+book}
    I'd like to book a table{+book}
    can we come and eat{+book}{*availability}
    Hello, I should like to make a luncheon reservation if I may{+book}{*greet}
    new booking pls, {people} people{+book}
    Afternoon tea for {people}, {day}{+book}
    Pencil us in for {day}, {time}{+book}
    Bagsy a table {day}{+book}
    Set {people} places for us {day} please{+book}
    Expect {people} of us {day} at {time}, if you'll have us{+book}
    Got any tables?{+availability}
    Supper for {people} at {time}, please{+book}
    Hold a table for {people:me and my sister} {day}{+book}
    I fancy a curry {day}, put me down for {people}{+book}
    Sign us up for steak night on {day}, {people} of us{+book}
    Lunch {day:a week today} for {people}{+book}{*availability}
    We'd like {day:the first Saturday in May}, {time}, {people} diners{+book}
    One table, {people} chairs, {day}. Thanks!{+book}{*thanks}
    Could we pop in for a bite at {time}? There's {people} of us{+availability}{*book}
    I've rung round everywhere and you're my last hope, {people} for {day}?{+availability}{*book}
    erm so basically its my mates bday {day} and im meant to of sorted it, can i get {people} in at like {time:8}{+book}
    hi yes I'd like a table for {people:for} people on {day} at {time:seven thirty} full stop{+book}{*greet}
    Sorry, typing one handed with a baby. {day} {time} {people} adults please{+book}
    id liek to book {day:wendesday} for {people} poeple{+book}
    Do u hav a tabel {day:satrday} at {time}{+availability}
    Morning! Bottomless brunch for {people} hens on {day} please, we promise to behave{+book}{*greet}
    Any time {day} is fine, we just want a table for {people}{+book}
    Whatever you have nearest to {time} on {day}, we'll take it. {people} people.{+book}{*any}
    I'd like to come {day}, [time:no later than 7], with the family. We're {people}.{+book}
    We can't do Friday. Have you anything {day:Thursday} for {people}?{+availability}
    Please could I book [time:late lunch] on {day} for {people:my aunt and me}{+book}
    Table for {people} on {day:the bank holiday Monday}, {time:twenty past six}{+book}
    Is the [time:second half of the evening] free on {day}{+availability}
    Me again, different occasion! Can I book {people} for {day}{+book}{*has_booking}
    The vicar tells me one must book. Very well. {people} for {day} at {time}.{+book}
    We are having the chimney swept on the Monday so I thought {day:the Tuesday}, if you could manage {people:my friend Jean and me} at {time:twelve}{+book}{*availability}
    I don't know if this is a person or a machine but I would like a table on {day} for {people}{+book}
    It is our golden wedding on the 9th but we should prefer to come on {day:the 11th}, when the children can join us. {people:Seven} in all.{+book}
    Would {day} be convenient for you? We are {people} and very small eaters.{+availability}{*book}
    I am secretary of the Probus club and have been asked to ascertain whether {day} is available for {people} members.{+availability}
    Be a dear and book {people:Stanley and me} in for fish on {day:Friday}{+book}
    We have been coming since your father had the place. [note:The corner table] as ever, please, {day} at {time}.{+book}
    I trust you are keeping well. Might {people:my cousin, her husband and I} come on {day}?{+book}{*availability}{*greet}
    As I am rather deaf I prefer not to telephone. Please reserve for {people} on {day} and write to [email:g.hobb@example.com].{+book}
    Is there a vacancy for luncheon on {day}, please?{+availability}
    Our monthly partners' lunch needs a new venue. Please book {day} at {time} for {people}.{+book}
    Per my manager's request, I'm checking {day} at {time} for a party of {people}. Please don't reserve anything yet.{+availability}{+hold}
    Onboarding lunch for {people:three new starters and myself}, {day}, {time}. Please confirm.{+book}
    Budget's just been approved so I can go ahead and book: {people} guests, {day}, {time}{+book}
    We have a film crew of {people} wrapping at 9 on {day}. Could you still seat us at {time:9.30}?{+availability}{*book}
    EA to Ms [person:Helen Cho] here. She'd like a table for {people} in her name on {day}, [note:away from the door].{+book}
    Coach party of {people:30} on {day}, arriving {time:12.15}. Do you have the space?{+availability}
    Offsite dinner, {day}, {people} heads. Available?{+availability}
    I am student, my mother visit me, I want show her english pub. {day} for {people:two}, can book?{+book}
    We would like to dinner {day} at {time:21.00}, is too late for a table?{+availability}{*book}
    Hola, need a table for {people} for {day} in the [time:night]{+book}{*greet}
    Last year we was in your restaurant, very delicious. Now we come again {day}, please table for {people}.{+book}
    How I can book for {day}? We are {people} adults.{+book}{*help}
    Please, you keep for me table at {time}, I come with wife, total {people:2}{+book}
    Is there any seat left {day} [time:noon time]? {people} pax lah{+availability}
    I will like to book for {people:I and my 3 children} on {day}{+book}
    For {day} is something free, or all is reserved?{+availability}
    Ciao, we are in {people:six}, we want to eat {day} towards {time:8}{+book}{*greet}
    my husband birthday {day}, i want table {time}, [note:please small candle on dessert]{+book}
    I wish to book our first dinner as a married couple, {day} at {time}{+book}
    Time for my Friday treat. {people:One}, {time:12.45}, {day:this Friday}, can you book it{+book}
    I'm after the same table we had for my 40th, [note:the long one upstairs], for {people} on {day}{+book}
    Our last reservation was such a hit that the others want to go again. Anything {day} for {people}?{+availability}{*book}
    Need to get our Boxing Day meal in before you fill up. {people} at {time} on {day:the 26th}.{+book}
    We tried to book for last Saturday and you were full. How about {day}?{+availability}{*book}
    I've moved my day off to {day}, so can I book lunch then for {people}{+book}
    My usual order is a takeaway but we'd like to sit in for once. {day} at {time}, {people}.{+book}
    Running late with the planning as ever! Table for {people} on {day} please{+book}
    Holiday's cancelled, so we're cheering ourselves up. Book {people} for {day}.{+book}
    Can I check if you have a table for {people} on {day}?{+availability}
    Could you confirm you have space at {time}? We'd be {people}.{+availability}
    omg pls tell me u have a table {day}{+availability}{*book}
    {people} of us on the way now, table at {time}?{+availability}{*book}
    earliest table {day}?{+soonest}{*availability}
    squeeze in {people:2} {day:tonite}? happy [note:at the bar]{+availability}{*book}
    pub lunch {day} {people:4 + baby}{+book}{*availability}
    book {day} ty{+book}{*thanks}
    carvery {time:2ish} {day} for {people}{+book}
    Evening! Anything going for {people}?{+availability}{*greet}
    get us in asap, {people} ppl{+book}{+soonest}
    hey so {day}... {people} of us... possible?{+availability}{*book}{*greet}
    Reserve {time}, [person:<surname>].{+book}
    table pls, [note:near a radiator]{+book}
    Room at the inn for {people} diners {day}?{+availability}
    {people:Both of us} are off {day} for once, so lunch at {time} please{+book}
    My twins turn [age:5] on Wednesday but the meal would be {day:Saturday}, {people:6 kids and 4 parents}. Could you fit us in?{+availability}{*book}
    {people:My three grandchildren and I} would like to come for pancakes on {day} at {time:ten}{+book}
    There were 20 on the invite list and {people:13} said yes, so that's the number. Can I book {day} at {time}?{+book}
    {people:My carer and I} would like a table on {day}. [note:I use a large powered chair].{+book}
    Could {people:me, Jo, Sam and Sam's boyfriend} get a table {day}? Jo finishes at 6 so {time:7}.{+book}
    Is there a table for {people:two families of four} on {day}, [time:around lunchtime]?{+availability}
    We're a string quartet playing at the abbey at 8, could the {people:four} of us eat at {time:5.45} on {day}?{+book}{*availability}
    Please book {people} for {day} at {time}. [note:One guest carries an EpiPen for shellfish]. Name [person:<first-name> <surname>], [phone:555-0178].{+book}
    Would love [note:a table with the harbour view] for {people:my wife and me} on {day}, we got engaged there in 2009{+book}
    Lunch {day} for {people} please, [note:Dad needs his food cut up small]{+book}
    Could I book {day} at {time}? [note:We'll have suitcases with us] as we're off to the airport at 10.{+book}
    Hi, table for {people} on {day} please, [note:no flowers on the table], terrible hay fever{+book}{*greet}
    I'd like a table at {time} for {people}. [note:Two of us may arrive ten minutes after the others].{+book}
- scenes: site
  domains: hotel
  turns: |
    Dear Sir or Madam, {people:my wife and I} should like a room for {stay} nights from {day}.{+book}{*greet}
    We stayed last year and would love to come back. {day} for {stay} nights, {people} of us.{+book}
    Could I have [note:my usual room] on {day} for {stay:one} night?{+book}
    Have you any vacancies on {day}?{+availability}
    room {day:2nite}?{+availability}{*book}
    dbl {day} {stay} nts pls{+book}
    I wonder if you could put up {people:my sister and me} for {stay:a couple of} nights from {day}{+book}{*availability}
    We honeymooned with you in 1974 and should like to return on {day} for {stay:three} nights, if we are spared.{+book}
    Please advise availability for {people} delegates, arriving {day}, {stay} nights.{+availability}
    Hello, I want book one room for {people} person, {stay} night, from {day}{+book}{*greet}
    any beds {day}{+availability}
    {people:My wife and I with our grandson} would like to stay from {day:the 3rd to the 7th of August}{+book}
    I'd like to book our anniversary weekend, arriving {day} for {stay:two} nights{+book}
    Need a room {day}, {people:just me}, [note:arriving very late]{+book}
    You have free room for {day}? We are {people}.{+availability}
    We're at a wedding at the barn down the road on {day} and need a bed for {stay:the night}. {people:Two} adults.{+book}
    Can I book 2 nights, no make it {stay:3}, from {day}{+book}
    Is there anything for {people:2 adults and 2 children} over {day:the Easter weekend}?{+availability}
    Kindly reserve a single room for {stay} nights commencing {day}. [note:Ground floor, as I cannot manage stairs].{+book}
    [person:<first-name> <surname>], {stay} nights from {day}, {people} guests, [phone:07700 900733]{+book}
    Our boiler has packed up and the man can't come till Thursday. Can you take {people:me and the two kids} {day:tonight}?{+availability}{*book}
    hiya got a twin for {day}? {people:me n my mate}{+availability}{*book}{*greet}
    I need accommodation for one of our engineers, {people:1} guest, {day}, {stay} nights. [note:Invoice to the company please].{+book}
    We'd like to stay {stay:a week} from {day}{+book}
    Are you full {day:this weekend}?{+availability}
    Good evening, is possible to sleep in your hotel {day}? We are {people:one couple}.{+availability}{*book}{*greet}
    Flights are booked at last, now I need the room! {day}, {stay} nights, {people} people.{+book}
    My daughter says I am to book on here. I should like bed and breakfast for {stay} nights from {day}, {people:only myself}.{+book}
    What have you got free {day:next week} for {stay} nights?{+availability}
    Book me in {day}, [note:quiet room away from the lift]{+book}
    Our Airbnb host just cancelled on us. Do you have anything for {people} from {day} for {stay} nights?{+availability}{*book}
    Room for Friday, sorry, {day:Saturday}, {people} adults{+book}{*availability}
    Time to book our summer holiday with you again! {stay:A fortnight} from {day}, {people:the two of us}.{+book}
    Just looking for now, but is {day} available for {stay} nights?{+availability}{+hold}
    We are walking the Pennine Way and reach you on {day}. {people:Three} of us, {stay:one} night please. [note:We'll have wet boots to dry].{+book}
    {stay} nights {day} {people} ppl{+book}{*availability}
    I would like to reserve a family room for {people:me, my husband and our baby} on {day}. [note:We need a cot].{+book}
    When's the next night you have a double free?{+soonest}{*availability}
    Respected sir, I require lodging for {stay} nights from {day} for {people:self and spouse}{+book}{*greet}
    My son graduates at 11 the next morning so we'd want to stay over on {day}. Is there a room?{+availability}{*book}
    Can I get a king for {day}, [note:high floor]{+book}
    Last time we had room 6, and we'd like [note:room 6 again if it's free], {day} for {stay} nights{+book}
    Do you have any rooms left for {day:New Year's Eve}{+availability}
    Please book {stay} nights from {day} under [person:<surname>]. Confirmation to [email:travel@example.com].{+book}
    hi we want stay from {day:12 until 15 june}, {people:2 adult 1 child}{+book}{*greet}
    I have an operation at the Infirmary on the Tuesday and need a room the night before, {day:Monday the 8th}.{+book}
    somewhere to crash {day} after the gig, {people} of us, got anything?{+availability}{*book}
    Would you have a room for {people:an elderly couple} for {stay} nights, from {day}?{+availability}{*book}
    We'd like a room {day} and is there [asked:parking]?{+book}{?parking}
    Any vacancy {day} for {people}, and [asked:how much per night]?{+availability}{?pricerange}{+price}
    I'd like to book {stay} nights from {day}. Is [asked:breakfast included]?{+book}{+amenity}{+price}{+covers}
    Got space {day} for {people}? And do you [asked:take dogs]?{+availability}{+amenity}
    PLEASE RESERVE A TWIN ROOM FOR {people:MY BROTHER AND MYSELF} ON {day:14TH MAY} FOR {stay:FOUR} NIGHTS{+book}
    I'm on a contract in town for six months. To start with can I book {stay} nights from {day}?{+book}
    missed the last train, need a bed {day:tonight}{+book}{*availability}
    Is the B&B free {day:Friday to Sunday}?{+availability}
    We come every September for the festival and I've not booked yet. {day}, {stay} nights, please say yes{+book}{*availability}
    Room for {people:3}, I said 2 to my wife but her mother is coming. {day}, {stay} nights.{+book}
    Howdy, we're road tripping from Ohio and need a room for {people} on {day}{+book}{*greet}
    I would like to make a booking for my parents as a present, {people:two} guests, {day}, [note:flowers in the room] if possible{+book}
    could u do {stay} nights from {day}{+availability}{*book}
    We are {people} colleagues from Germany and search a accommodation from {day} for {stay} nights.{+book}{*availability}
    My husband snores so [note:two separate beds] please. {day}, {stay} nights.{+book}
    Good morning, Mr [person:Cedric Lowe] here. I wish to stay on {day}. My telephone is [phone:01632 960208].{+book}{*greet}
    How are you fixed for rooms on {day}?{+availability}
    The conference hotel is sold out. Could you accommodate {people:me and a colleague} for {stay} nights from {day}?{+availability}{*book}
    {stay:one} night {day} {people:1} person{+book}{*availability}
    I'd like to arrange my birthday getaway, {day}, {stay} nights, [note:a room with a bath]{+book}
    Thinking about a few days away around {day}, nothing decided. Have you much free?{+availability}{*hold}
    Please I need room for {day}, my flight is arrive 23:40, [note:late check in]{+book}
    We had to cancel our stay in 2020 like everyone else, and we're finally ready. Please book {day} for {stay} nights.{+book}
    Can you fit {people:four adults and a toddler} in on {day}{+availability}{*book}
    I'd like to stay from the 5th, no, {day:the 6th}, for {stay} nights{+book}
    Reserve a room for {people:Mum and me} on {day}, [note:walk-in shower needed]{+book}
    We're moving house and there's a gap between completions. Need a room from {day} for {stay:ten} nights, {people} of us.{+book}
    vacancies?{+availability}
    I'd like a room please{+book}
    Is there any possibility of a single on {day}? I quite understand if not.{+availability}{*book}
    Booking request: {people} guests, check-in {day}, {stay} nights, lead name [person:<first-name> <surname>].{+book}
    me and the lads r up for the golf {day}, {people} of us, {stay} nights, can u sort{+book}
    We loved our stay in the spring. Is there anything free from {day}?{+availability}
    I come for exam in university, need small room {stay} nights from {day}{+book}
    Put us down for {day}, {people:my partner and I}, [note:sea view if there's one going]{+book}
    Have you a room for {stay:a week} in {day:October}? We aren't tied to dates.{+availability}
    Visiting our new granddaughter, born Tuesday, 7lb 2! They've no spare room so we'd like {stay} nights with you from {day}.{+book}
    need 2 rooms {day} for {people:4} adults{+book}
    What's the first date you could take {people} for {stay} nights?{+soonest}{*availability}
    I always stay with you when I'm up for work. Same again please, {day}, {stay} nights, [person:<first-name> <surname>].{+book}
    Do you have availability {day:March 3-6}?{+availability}
    Bonjour, we would like a chamber for {people} for the night of {day}{+book}{*greet}
    We're cycling end to end and should get to you {day}. Room for {people} please, [note:somewhere secure for the bikes]{+book}
    My friend Mrs Atkins stayed with you and spoke so highly. May I come on {day} for {stay} nights?{+book}
    Before I book the time off work, would you have a room {day} for {stay} nights?{+availability}{*hold}
    bed n brekkie for {people} {day}{+book}
    I need to book our wedding night, {day}, [note:champagne on arrival]{+book}
    Any last minute cancellations for {day}? {people} adults{+availability}
    We'd like {stay} nights from {day}. [note:Feather-free bedding please], my wife is allergic.{+book}
    I want to book for 4 nights, sorry {stay:5} nights, for {people} person, come {day}{+book}
    Hi, ferry's at 7 the next morning so just {stay:the one} night, {day}, for {people}{+book}{*greet}
    Could you check {day} for me? {people} guests, {stay} nights.{+availability}
    Our team of {people} will be on site from {day}. Please reserve {stay} nights.{+book}
    Three generations, {people:six} of us, want to come for {stay} nights on {day}. Have you the room?{+availability}{*book}
    Can we stop with you {day}{+book}{*availability}
    I am attending a funeral in the village and require a room on {day}, for {people:one}.{+book}
    surprising my gf with a night away, can i book {day}, [note:rose petals if u do that]{+book}
    Is {day} taken?{+availability}
    It's our tenth year coming to you! Please book {people:Brian and me} in from {day} for {stay} nights.{+book}
    My name is [person:Fatima Al-Sayed], I like to reserve for {people} from {day}. [note:No alcohol in the minibar please].{+book}
    We've tickets booked for the Saturday matinee, so a room on {day:Friday} for {stay:two} nights would be ideal{+book}{*availability}
    Looking for a room {day} for {people}{+book}{*availability}
    Have you got anything at all for {day:tonight}, we've broken down on the A30{+availability}{*book}
    A double for {stay} nights please, from {day}{+book}
    I'd like to reserve for {people:myself and my two teenage sons}, {day}, [note:rooms next to each other]{+book}
    How many nights could you do from {day}? We'd stay as long as we can.{+availability}
    Please confirm whether a room is available on {day}; a purchase order will follow once approved.{+availability}{*hold}
    Sorry my bad english. {day} we arrive, {stay} nights we stay, {people} people. Please book.{+book}
    I haven't had a break in three years and I've decided it's now. {people:Just me}, {stay} nights, {day}.{+book}
    can i bok a rom for {day:tomorow}{+book}
    Would there be a bed for a weary pilgrim on {day}?{+availability}{*book}
    Our usual guest house has closed down, so we thought we'd try you. {stay} nights from {day} for {people}.{+book}
    Running the marathon! Room for {day} please, [note:I'll need breakfast early]{+book}
    Anything for {people} {day:the weekend after next}?{+availability}
    This is [person:<first-name>], I'd like {day} for {stay} nights, call me on [phone:555-0119] if it's a problem{+book}
    We would like to come for {day:Christmas}, {people:my husband and I and his mother}. [note:She uses a wheelchair].{+book}
    is ther a famly room free {day}{+availability}
    Stayed in Feb for 2 nights, want {stay:4} this time, from {day}{+book}
    I should be grateful to learn whether you have accommodation for {people:two ladies} on {day}.{+availability}
    Overnight for {people}, {day}. Go ahead and reserve.{+book}
    My shifts have changed so I'm suddenly free from {day}. Could I book {stay} nights?{+book}
    We arrive in England on the 2nd and to you on {day:the 4th}. Please one room for {stay} nights.{+book}
    Room for {people} on {day}, [note:we're bringing our elderly labrador]{+book}
    If we came {day} for {stay} nights would you have space?{+availability}
    Need to get my January work trip booked, in on {day:Jan 13} for {stay} nights{+book}
    I'd like a room on {day}. What time is [asked:check-in]?{+book}{+amenity}
    any chance of a room {day}, everywhere's rammed cos of the rugby{+availability}{*book}
    Please reserve for {people:two couples}, {stay} nights, arriving {day}{+book}
    Our daughter starts at the university and we're dropping her off. A room for {people:her dad and me} on {day}, please.{+book}
    Could I book under my maiden name, [person:Ruth Calloway], for {stay} nights from {day}{+book}
    Which nights are free {day:this month}?{+availability}
    I am looking a room for {stay:one week}, start {day}{+book}{*availability}
    We never got round to booking our mini-moon. Is {day} free for {stay} nights?{+availability}{*book}
    Single, {day}, [note:non smoking], ta{+book}{*thanks}
    I've a room at the Premier Inn but would far rather be with you. Anything on {day}?{+availability}{*book}
    Hello there. {people:My friend Peggy and I} fancy some sea air, and would like {stay} nights from {day}. [note:Twin beds], naturally.{+book}{*greet}
    Crew of {people} needs beds {day:Mon-Thu}, what's available{+availability}
    We'd like to book for {people:2 adults and 3 kids}, they're [age:4, 9 and 12], from {day}{+book}
    Let me have a room for {stay:the night}{+book}
    Need to ask my other half but do you have {day} open?{+availability}{+hold}
    Dear hotel, we want to pass {stay} nights by you from {day}. Best regards, [person:Marieke de Wit]{+book}{*greet}
    Book {day} for {people}. [note:Need a fridge for my insulin].{+book}
    I was going to drive home after the party but have thought better of it. Room for {people:one} on {day} please.{+book}
    have u got {stay} nights in a row from {day}{+availability}
    It was lovely when we came for my 60th, and now it's his turn. {day}, {stay} nights, {people:both of us}.{+book}
    On behalf of our visiting speaker I'd like to reserve {stay:one} night on {day} in the name of [person:Tomas Lindqvist].{+book}
    Would ye have a room going {day} for {people:meself and herself}{+availability}{*book}
    Seven nights from {day}, no, we can only manage {stay:five} nights. Please book for {people}.{+book}
    We want to try your place for {day:half term}. {people} of us.{+book}{*availability}
    Is it still possible to get a room for {day}, or have I left it too late?{+availability}{*book}
    Hey, I'd like to reserve a queen for {day}, {people} adults, and what's your [asked:address]?{+book}{?address}{*greet}
    My wife has rather set her heart on [note:the four-poster room]. Might we have it on {day}?{+book}{*availability}
    we r {people}, {stay} nites, {day}, book pls{+book}
    Tracing the family tree and half of them are in your churchyard. I'd like to stay {stay} nights from {day}.{+book}
    Have you something for {people:a mother with two childs} on {day}?{+availability}
    Can I make my booking for the regatta now? {day}, {stay} nights{+book}
    I need a room from {day} while the builders are in. [note:A desk to work at] would help.{+book}
    We've outgrown the double we used to have! Anything for {people:me, my wife and the twins} on {day}?{+availability}{*book}
    First available room please, I'll take it{+book}{+soonest}
    Comparing a couple of places. Do you have {stay} nights from {day} for {people}?{+availability}{*hold}
    Good afternoon, please may I reserve {day} for {people}. [note:One of us is coeliac], for breakfast purposes.{+book}{*greet}
    checking in {day}, {stay} nights, can you book that for me{+book}
    Job interview at 9 the following day so I want to be close by. {day}, {people:one} person, please.{+book}
    Any room at the inn {day}?{+availability}
    We did not book before because of visa, now is approved. Please room for {people} from {day}, {stay} nights.{+book}
    The tent's blown down. Can you take {people} soggy campers {day:tonight}?{+availability}{*book}
    I'd like to come back for my annual fishing week, {stay:seven} nights from {day}. [person:<first-name> <surname>].{+book}
    Hold a room for me {day}, name of [person:<surname>]{+book}
    We're 3, no wait, {people:4} with the baby. Is there a room on {day}?{+availability}
    Our travel desk is down so I'm booking direct: {day}, {stay} nights, [email:j.okafor@example.com]{+book}
    I don't suppose you could manage {people:my old school friend and me} on {day}, just for {stay:a night}?{+availability}{*book}
    Sleepover for {people} {day} pls, [note:not above the bar]{+book}
    Is there space over {day:the August bank holiday} for a family of {people}{+availability}
    Gran's 100th is on the Sunday, and {people:five} of us are coming from abroad. Can we book {day:Saturday} for {stay:2} nights?{+book}
    new reservation, {day}, {stay} nights{+book}
