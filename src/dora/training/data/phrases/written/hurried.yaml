# Hurried, texting, slangy, annoyed and second-language customers at every stage of a conversation; model-written and model-labelled.
- scenes: site
  domains: restaurant
  turns: |
    table {people} {day} {time} pls{+book}
    yo need a table {day:2nite}, {people:3} of us{+book}{*greet}
    {day} {time} {people} ppl [person:Kaz Miah] [phone:07700 900214]{+book}
    hello i am wanting one table for {people:four person} in {day} at {time}, is for goodbye of my colleague{+book}{*greet}
    ur phone just rings out so im doing it here. {people} for dinner {day} at {time} name is [person:<first-name> <surname>]{+book}
    stick us down for {time:8ish} {day:tmrw} mate{+book}
    Please to reserve for {people:me and my husband} {day} [time:evening]. [note:We not eat pork]{+book}
    on the train cant call, need {people} covers {day} {time} [note:highchair needed] ta{+book}{*thanks}
    res for {people} @ {time}{+book}
    lemme get a table for {people:6} {day:sat} my boy just passed the bar exam and we celebrating{+book}
    I make reservation please{+book}
    kindly do the booking for {people:8 members} on {day:coming Sunday} at {time:1 pm}, myself [person:Harpreet Gill], mobile [phone:07700 900381]{+book}
    starving. {people:2} ppl {time:7.15} {day:today} book it{+book}
    hiya can i bk {day} for {people} [note:booth if u got one] x{+book}{*greet}
    we are {people} persons and we like to eat by you on {day} at {time:19h30}{+book}
    boss just dumped this on me, team lunch {day} {time:12.30} {people:11} heads, put it under [person:Dana Whitlock] [email:dana.w@example.com]{+book}
    tabel for {people:too} {day:tomorow} plese{+book}
    third time trying this form!! {day}, {time}, {people} people. just book it{+book}
    need to feed {people:5} ppl {day} b4 the match kicks off at 3 so gimme {time:noon}{+book}
    any tables {day:tonite}{+availability}
    u got space for {people} {day}??{+availability}
    is there free place {day} at {time} or all is occupied{+availability}
    yall slammed {day} or could {people} of us maybe get in{+availability}{*book}
    not booking yet just seeing if {day} {time} is even doable for {people}, group chat is chaos{+availability}{+hold}
    what times left {day}{+availability}
    Excuse me, my parents arrive from Lisbon and I think maybe to bring them. You have still table {day} [time:evening]?{+availability}
    next free table for {people}, whenever{+soonest}{*availability}{*book}
    how quick can u seat {people:2} we r literally round the corner{+soonest}{*availability}{*book}
- scenes: site
  domains: hotel
  turns: |
    room {day} {stay:1} night {people:just me}{+book}
    need a bed {day:tonight} flight got cancelled{+book}
    {people} adults {stay} nights from {day} [person:<first-name> <surname>] [phone:555-0142]{+book}
    Hello, I want reserve room for {people:2 person}, we arrive {day} and stay {stay:three} night{+book}{*greet}
    working on a site near u, need digs from {day:mon} for {stay:4} nts, {people:1} bloke, [note:invoice to the company]{+book}
    bk me in {day} pls{+book}
    dear hotel i come for conference {day}, please keep for me room {stay} nights. [note:I arrive very late in the night]{+book}{*greet}
    gotta crash somewhere after the gig {day}, {people:me n my mate}, sort us a room{+book}
    the other place double booked us so im fuming, i need a room for {people} from {day}, {stay} nights, call me on [phone:07700 900552]{+book}
    I would like to make the booking since {day} during {stay} nights{+book}
    rm for {people} [note:ground floor pls] {day}{+book}
    we are family, {people:2 adult and 1 child}, want sleep in your hotel {day} for {stay:2} nights, name [person:Nguyen Thi Lan]{+book}
    want a room{+book}
    {stay} nites {day} checkin, {people} guests, [email:jt88@example.com] book asap thx{+book}{*thanks}
    any rooms {day}{+availability}
    vacancies {day:2moro}?{+availability}
    you have free room from {day} for {stay} nights? only I ask, I not have the visa yet{+availability}{+hold}
    u full {day} or nah{+availability}
    might be down ur way {day} w {people:the missus and me}, got anything going for {stay} nights{+availability}
    the app says sold out {day} is that actually true{+availability}
    when is first date you have empty room{+soonest}{*availability}
    earliest u can do {stay} nights for {people}{+soonest}{*availability}{*book}
- scenes: site told
  domains: business
  turns: |
    need a [wanted:[term:skin fade]] {day} {time}{+book}
    [wanted:[term:MOT]] {day} pls runs out next wk{+book}
    hi book me [wanted:[term:gel nails]] {day} [time:after 5] [person:Shaz Begum] [phone:07700 900677]{+book}{*greet}
    my tooth is paining since 3 days i want appointment for [wanted:dentist look my tooth] {day}{+book}
    boilers packed in, send someone to [wanted:fix the boiler] asap{+book}{+soonest}
    [wanted:[term:5 a side pitch]] {day:thurs} {time:8} under [person:Macca]{+book}
    I want take [wanted:[term:driving lesson]] on {day}, I drive 10 years in my country but here is other side{+book}
    dog stinks lol can i get him in for [wanted:a wash and trim] {day}{+book}{*also}
    {people} for [wanted:[term:escape room]] {day} {time} go{+book}
    smashed me screen again, book me in to [wanted:get it replaced] {day:today} [time:lunchtime]{+book}
    please I need [wanted:[term:eye test]], {day} in [time:morning], after I must to work{+book}
    gimme [wanted:[term:2 lanes]] {day} {time:9pm} theres {people:10} of us{+book}
    [wanted:[term:transit van]] from {day} for {stay:2} days moving flat, [person:<first-name> <surname>] [phone:01632 960448]{+book}
    put me in [wanted:[term:spin]] {day:tmrw} {time:6.30am}{+book}
    backs gone. [wanted:[term:physio]] first slot u have{+book}{+soonest}
    we like to rent [wanted:[term:kayak]] for {people:3 persons} {day}, [note:my wife cannot swim good]{+book}
    wanna book [wanted:[term:brow lamination]] w [wanted:[term:Tasha]] {day} babe{+book}
    Kindly schedule [wanted:[term:tax consultation]] on {day} at {time} and revert on [email:r.iyer@example.com]{+book}
    [wanted:[term:lakeside cabin]] {day} {stay} nts {people} ppl pls n thx{+book}{*thanks}
    landlord inspecting on the 20th and the place is a tip, i need [wanted:the whole flat scrubbed] {day}, [note:key is with the neighbour]{+book}
    i need [wanted:make photo for passport] {day}{+book}
    sign {people:me and my sis} up for [wanted:[term:pottery taster]] {day}{+book}
    cat needs [wanted:her jabs] book {day} any time{+book}
    appt {day} {time} not with [unwanted:[term:Greg]] he butchered it last time{+book}
    can i get [wanted:[term:karaoke room]] {day} {time:10pm} {people:8} girlies [note:its a hen so bring the prosecco]{+book}
    my son have [age:9 years], I want inscribe him to [wanted:[term:beginner piano]] {day} [time:after school]{+book}
    flat tyre on the bike need [wanted:it sorting] {day:2day} ill drop it at {time:8.30} names [person:Olly]{+book}
    any slots {day}{+availability}
    [wanted:[term:Marco]] in {day}? got gaps?{+availability}{+staff}{*hours}
    u got a [wanted:[term:padel court]] free [time:after 6] {day}{+availability}
    is possible still place in [wanted:[term:boat tour]] {day} for {people}? I only ask for now{+availability}{+hold}
    kinda thinkin bout [wanted:a small tattoo on my wrist] {day} idk, u busy{+availability}
    any cancellations {day} for [wanted:[term:sports massage]]{+availability}
    whens ur next [wanted:[term:full valet]] slot{+soonest}{*availability}
    how soon can somebody [wanted:look at my washing machine], water everywhere and i got 3 kids{+soonest}{*availability}{*book}
    what is most early day for [wanted:[term:hearing test]]{+soonest}{*availability}
    [wanted:[term:surf lesson]] {day} any room or u rammed{+availability}
    locked out!! need [wanted:a locksmith] soon as{+book}{+soonest}
    [wanted:[term:go karts]] {day} [time:arvo] got spots for {people}?{+availability}
    have you time {day} for [wanted:make shorter my trousers]{+availability}{*book}
    2 weeks ive been trying to get thru, is there ANY [wanted:[term:chiropody]] appointment {day} or not{+availability}
    need [wanted:[term:chimney sweep]] dont care when just the earliest{+book}{+soonest}
    [wanted:[term:pony trek]] for {people:2 kids} {day} they [age:7 and 10] book pls{+book}
- scenes: site told answered stumped
  domains: restaurant
  turns: |
    [asked:halal]?{+amenity}
    u do [asked:gluten free]{+amenity}
    is permit [asked:bring own cake]{+amenity}
    wot time [asked:kitchen shut]{?openhours}{*amenity}{+hours}
    [asked:how much a head] roughly im skint till payday{?pricerange}{+price}
    yall [asked:showing the game]{+amenity}
    my daughter have allergy very strong, in your kitchen you [asked:use the peanut] or no?{+amenity}
    coming straight from the gym r [asked:trackies ok] or is it posh{+amenity}
    can we [asked:split the bill] last place made a massive fuss{+amenity}{*price}
    is [asked:expensive] your restaurant?{?pricerange}{+price}
    [asked:byob]??{+amenity}
    ur menu pdf wont open on my phone and i just wanna know if theres [asked:anything vegan] that isnt chips{+amenity}
    [asked:dogs in the beer garden] yay or nay{+amenity}
- scenes: site told answered offered
  domains: hotel
  turns: |
    [asked:brekkie included]?{+amenity}{+price}{+covers}
    [asked:how much a night]{?pricerange}{+price}
    at what hour I must [asked:leave the room]{+amenity}
    [asked:wifi] any good i got zoom calls all day{+amenity}
    our bus come 6 in the morning, we can [asked:let the luggages] with you until room is ready?{+amenity}
    got a [asked:lift]? knees r shot{+amenity}
    whats [asked:the damage per night] ballpark{?pricerange}{+price}
    there is [asked:shuttle from airport]?{+amenity}
    [asked:aircon] yes or no, last hotel was an oven{+amenity}
    [asked:late checkout] a thing?{+amenity}
    how many [asked:cost one night] please{?pricerange}{+price}
- scenes: site told answered offered stumped
  domains: business
  turns: |
    [asked:hm] for [wanted:[term:acrylics]]{?price}{+price}
    [asked:how long] does [wanted:[term:balayage]] take got school run at 3{?duration}
    [asked:price]?{?price}{+price}
    [asked:how much it cost] the [wanted:[term:oil change]]{?price}{+price}
    [asked:how many time it takes]{?duration}
    does it [asked:hurt] lol{+amenity}
    [asked:how much] n [asked:how long]{?price}{?duration}{+price}
    I never did before, is [asked:ok for beginner]? also I am not so young{+amenity}
    do i gotta [asked:bring my own skates]{+amenity}
    whats [wanted:[term:paintball]] gonna [asked:set me back], and dont gimme the from price gimme the real one{?price}{+price}
    u [asked:come to the house] or i come to u{+amenity}{*offers}
    teacher [asked:speak spanish]? my english is little{+amenity}
    wot if it [asked:chucks it down]{+amenity}
    [wanted:[term:teeth whitening]] [asked:in and out in an hour]? only get 60 mins lunch{?duration}
    you [asked:give guarantee] for the repair?{+amenity}
    [asked:[age:min age]] for [wanted:[term:axe throwing]]{+amenity}
    pls tell [asked:charges] for [wanted:[term:maths tuition]]{?price}{+price}
- scenes: site told answered made stumped
  domains: restaurant hotel business
  turns: |
    [asked:addy]?{?address}
    [asked:where u at]{?address}
    [asked:postcode] pls satnav took me to a field{?address}
    in [asked:which street] you are{?address}
    [asked:open] rn?{?openhours}{+hours}
    until what hour you are [asked:working]{?openhours}{+hours}
    google says one thing ur site says another, what r ur actual [asked:opening times]{?openhours}{+hours}
    whats ur [asked:number]{?phone}
    give me please [asked:telephone] of you{?phone}
    [asked:parking]??{?parking}
    where i can [asked:put my car], last time i take a fine 60 pounds{?parking}
    u take [asked:apple pay]{+amenity}{*price}
    do i get [asked:stung if i cancel]{+amenity}{+price}{+forfeit}
    if I cannot come, [asked:money is coming back]?{+amenity}{+price}{+forfeit}
    [asked:wheelchair friendly]? need a straight answer{+amenity}
    [asked:student discount] by any chance{+amenity}{+price}
    I must [asked:pay before] or when I come{+amenity}{*price}
    not cancelling just asking, is there a [asked:no show fee]{+amenity}{*hold}{+price}{+forfeit}
- scenes: site told answered stumped
  domains: business
  turns: |
    what u do{+list}
    services?{+list}
    which kind of lessons you are having{+list}
    just show me the options i havent got all day{+list}
    list pls{+list}
    first time for me in this shop, I don't know the names of things, you can show all what you offer?{+list}
    wot treatments r there{+list}
    gimme the rundown of ur packages{+list}
    what tours yall got{+list}
    anything [bound:under 30 quid]{*list}{*price}
    what you have [bound:less than 50 dollar], I am student{+list}{*price}
    diff between [wanted:[term:shellac]] n [wanted:[term:BIAB]]?{+compare}
    [wanted:[term:interim service]] vs [wanted:[term:full service]] whats the deal{+compare}
    I not understand what is different [wanted:[term:Swedish massage]] and [wanted:[term:Thai massage]]{+compare}
    ur [rank:cheapest] one{*list}{*price}
- scenes: listed
  domains: business
  turns: |
    [wanted:[term:beard trim]]{*book}
    the [wanted:[term:half day hire]] ta{*book}{*thanks}
    whichevers [rank:quickest]{*book}{+any}
    [rank:cheapest] obvs{*book}{*any}
    i take [wanted:[term:private lesson]], {day} please{+book}
    [wanted:[term:gold wash]] {day} {time} book it{+book}
    ugh idk the one where u [wanted:just tidy the ends]{*book}
    which is [rank:more big]{*compare}
    whats the diff{+compare}
    they all sound the same to me mate how r they different{+compare}
    none of them, wot else{+another}{*decline}{*list}
    not [unwanted:[term:hot stone]] i get too warm, [wanted:[term:aromatherapy]]{*book}{*decline}
    anyone but [unwanted:[term:Kev]]{*another}{*book}{*any}
    for me is better [wanted:[term:group class]] because I want know new people in this city{*book}
    smth w [wanted:a hot tub] [bound:max 120]{*list}{*among}
    go w [wanted:[term:Priya]] she did me last time{*book}
    [asked:how much] is [wanted:[term:the deluxe]]{?price}{+price}
    hang on gotta ask the kids which{+hold}
    you have other one? these are too much long for my mother{+another}{*list}{*decline}
    [wanted:[term:e-bike]] for {people} pls{*book}
- scenes: offered
  domains: business
  turns: |
    ya go on{+affirm}{*book}
    yh {day} {time}{+affirm}{*book}
    yes I want this one, for {day} if possible{+affirm}{+book}
    bet, book it{+affirm}{+book}
    nah too dear{+decline}
    anything [rank:cheaper]{*another}{*decline}{*list}{*price}
    got someone else{+another}{*decline}
    no is not this what I search, I need [wanted:take out the old tattoo]{+decline}{*another}{*book}
    just nosing atm{+hold}{*decline}
    how much?? ur having a laugh, no ta{+decline}{*thanks}{*price}
    sold. {people} of us {day} [person:Bex Tran] [phone:555-0117]{+affirm}{*book}
    first I speak with my husband, after I write you{+hold}{*decline}
    maybe, when u got free{+availability}{*soonest}
    show us a different one{+another}{*decline}{*list}
    yep earliest pls{+affirm}{+soonest}{*book}
- scenes: asking
  domains: restaurant business
  turns: |
    {time}{*book}
    {day} {time:7ish}{*book}
    {people} ppl{*book}
    we are {people:five}{*book}
    i already said {day}{*book}
    at {time:20 o'clock}{*book}
    {people:jus me}{*book}
    dunno like {time:half 6}?{*book}
    {day:day after tomorrow} in the [time:afternoon], before I have english class{*book}
    {time} {people} of us {day} chop chop{*book}
    4 no wait {people:5} forgot dave{*book}
    [time:any time after 2] i finish at half 1{*book}
    whenever, first one going{+soonest}{*book}
    wot times u got{+availability}
    {day:weds} {time:10am} [person:Lou Carver] [phone:07700 900830]{*book}
    {people:me, my wife and her mother}{*book}
    scrap tues make it {day:fri}, {time}{*change}{*book}
    not know yet the hour, I must ask to my chief{+hold}
    omg read the chat. {people} PEOPLE. {time}.{*book}
    [time:early doors] {day}{*book}
- scenes: asking
  domains: hotel
  turns: |
    {stay} nts{*book}
    jus the {stay:1} night{*book}
    we arrive {day} and rest {stay} nights{*book}
    {people:2 adults 2 kids}{*book}
    {day} til whenever the jobs done, say {stay:5} nights{*book}
    {people:I am alone}{*book}
    from {day}, {people} pax{*book}
    3 nights no sry {stay:2} work wont pay for 3{*book}{*change}
    like i told u {day:the 14th}{*book}
    {people} of us {stay} nights [note:need a cot]{*book}
    sec checking my flights{+hold}
- scenes: checked confirming
  domains: restaurant hotel business
  turns: |
    yh{+affirm}{*book}
    yep do it{+affirm}{*book}
    k{+affirm}{*book}
    YES for the love of god{+affirm}{*book}
    is correct, please proceed{+affirm}{*book}
    lock it in{+affirm}{*book}
    all is good for me thank you very much{+affirm}{*book}{*thanks}
    ye sound{+affirm}{*book}
    how many times u gonna ask, yes, my stop is coming up and im about to lose signal{+affirm}{*book}
    ok ok do the needful{+affirm}{*book}
    yes n [note:its my mums 60th]{+affirm}{*book}
    yup. is there [asked:parking] btw{+affirm}{*book}{?parking}
    nah{+decline}
    no leave it{+decline}{*cancel}
    no thank you, I find already other place{+decline}{*thanks}{*cancel}
    wait dont book yet{+hold}{*decline}
    gimme 5 mins my mate aint texted back{+hold}
    one moment please I ask my wife if she is agree{+hold}
    hol up, [asked:deposit]? cos i aint paying upfront{+amenity}{*hold}{+price}
    lemme see if i can swap my shift first then ill come back on{+hold}{*decline}
    wrong day{+reopen}{*decline}{*change}
    no no the date is mistake{+reopen}{*decline}{*change}
    thats not what i typed{+reopen}{*decline}{*change}
    number of ppl is off{+reopen}{*decline}{*change}
    no {day}{*decline}{*change}
    not 3, {people:4}{*decline}{*change}
    sorry I confuse the days in english, I want say {day:Thursday} not Tuesday{*change}{*decline}
    ya but {people} now{*affirm}{*change}{*book}{+hedge}
    yes [person:<first-name> <surname>] [phone:07700 900905]{+affirm}{*book}
- scenes: retimed checked
  domains: restaurant business
  turns: |
    {time} then{*book}{*affirm}{*change}
    ugh fine {time}{*affirm}{*book}{*change}
    nothing [time:later]?{*availability}{*decline}{*change}
    is too late for us, childrens go to sleep. you have [time:before 7]?{*decline}{+availability}{*change}
    wb {day}{*availability}{*change}{*decline}
    that'll do{+affirm}{*book}
    none of them work{+decline}
    [shift:half hr earlier] poss?{*change}{*availability}{*decline}
    ok I take the {time}, no problem{*affirm}{+book}{*change}
    seriously thats all u got? forget it ill go somewhere else{+decline}{*bye}{*cancel}
    cant im at work til 5, try {day} {time}{*decline}{*change}{*availability}{*book}
    grab the {time} b4 it goes, [person:Jay Odum]{+book}{*affirm}{*change}
    brb asking the others{+hold}
- scenes: naming
  domains: restaurant hotel business
  turns: |
    [person:<first-name>]
    [person:deano] [phone:07700900341]
    its [person:mo farouk]
    my name it is [person:Agnieszka Wrona] and telephone [phone:07700 900 762]
    [phone:555-0163] [person:<surname>]
    just put [person:Big Tel]
    I am called [person:Joao Pereira]
    myself [person:Venkat Rao], contact no [phone:01632 960215]
    [person:siobhan keane] [phone:07700 900118] txt dont ring im on nights
    already gave it but whatever [person:<first-name> <surname>]
    under my gfs name shes getting there first, [person:Amy Holt]
    family name [person:Zhang], I not have english number yet, email is [email:zhang.w@example.com]
    [person:<first-name> <surname>] oh n make it {people}{*change}
    y do u [asked:need my name]{+amenity}
    nm [person:chris b] num [phone:555-0109] [note:no stairs pls]
    wait is {day} i meant. [person:<first-name>]{*change}
- scenes: phoning
  domains: restaurant hotel business
  turns: |
    [phone:07700900456]
    mob [phone:07700 900029]
    is [phone:01632 960773], is the phone of my work
    cell [phone:555-0188] we done?
    [phone:07700 900640] no spam pls
    phones broke use [email:kiki.r@example.com]
    nah not giving my number{+decline}
    hang on new sim dont know it{*hold}
    my number whatsapp [phone:+44 7700 900583] better write because by phone I not understand good
- scenes: confirming
  domains: restaurant hotel business
  turns: |
    u spelt my name wrong{+reopen}{*change}{*decline}
    its [person:Jon] not john{*change}{*decline}
    fat fingers, number shd be [phone:07700 900297]{*change}{*decline}{+mistyped}
    the telephone is not good{+reopen}{*change}{*decline}{+mistyped}
    add [note:one of us uses a walker] then yeah{*affirm}{*change}{*book}
    [person:Yilmaz] is my surname, you write wrong, please repair{*change}{*decline}
- scenes: made changed recalled
  domains: restaurant business
  turns: |
    actually {time}{+change}
    push it [shift:back 30 mins]{+change}
    oops meant {day}{+change}
    sorry for disturb again, is possible put {time} instead? my bus is not arriving so early{+change}
    [shift:1 more] coming{+change}{+join}
    ffs work just called can we do {day} {time} instead{+change}
    please prepone it to {time}{+change}
    [shift:2 flaked] lol fix the numbers{+change}
    times wrong{+reopen}{*change}
    we r {people} now not 4{+change}
    can u bump it [shift:an hr later] babysitter being useless{+change}
- scenes: made changed recalled
  domains: hotel
  turns: |
    add [shift:one more night]{+change}{+also}
    make it {stay} nts{+change}
    my flight is change, now I come {day}, the nights is same{+change}
    kids staying at nans so {people:2} only{+change}
    we go home [shift:one night less], sorry{+change}
- scenes: made changed
  domains: restaurant hotel business
  turns: |
    ty{+thanks}
    legend cheers{+thanks}
    k bye{+bye}
    thanks you so much, you are very gentle. until soon{+thanks}{+bye}
    finally. only took ten mins{*thanks}{*bye}
    ta gtg{+thanks}{+bye}
    ref no?{+recall}
    so its def booked yeah{+recall}
    repeat me please the details for I write in my agenda{+recall}
    do i get a [asked:confirmation text]{+amenity}{*recall}
    oh n [note:we got a pram]{*change}{*message}
    undo{+undo}
    no no no take that back{+undo}{*decline}{*cancel}
    my kid grabbed the phone n pressed yes, reverse that pls{+undo}{*cancel}
    I press by mistake, please make like before{+undo}{*cancel}{*change}
    didnt mean to do that ctrl z{+undo}{*cancel}
    do another one for {day} too{+book}{*another}{+also}
    acc cancel it plans fell thru{+cancel}{*undo}
- scenes: site
  domains: restaurant hotel business
  turns: |
    need to move my booking{+has_booking}{+change}
    [reference:<code>] change to {day}{+has_booking}{+change}
    hello I did reservation last week but now I cannot this day, I want pass it to {day}{+has_booking}{+change}{*greet}
    booked for 4 now its {people:6} soz{+has_booking}{+change}
    resched pls [person:<first-name> <surname>] [phone:07700 900472]{+has_booking}{+change}
    am i booked [was:{~day}] or not, no email nothing{+has_booking}{+recall}
    when am i in again{+has_booking}{+recall}
    I want control if my reservation is ok, the code is [reference:<code>]{+has_booking}{+recall}
    booked smth half asleep last nite n cant remember what lol, names [person:Tia Marsh]{+has_booking}{+recall}
    chk booking [reference:<code>]{+has_booking}{+recall}
    cancel [was:{~day}]{+has_booking}{+cancel}
    cant make it [was:tmrw] take me off{+has_booking}{+cancel}
    I must annul my reservation because my father is in hospital and I travel to my country, name [person:Marius Popa], sorry{+has_booking}{+cancel}
    cxl [reference:<code>] thx{+has_booking}{+cancel}{*thanks}
    all got covid we aint coming [was:{~day}], [person:<surname>] [phone:555-0134]{+has_booking}{+cancel}
    left 3 voicemails. CANCEL MY BOOKING{+has_booking}{+cancel}
    got a booking [was:{~day}], can i [asked:bring the dog]{+has_booking}{+amenity}
    I have already reserve, only want know [asked:where is the entrance]{+has_booking}{+amenity}
    show all my bookings{+has_booking}{+recall}{+every}
    cancel everything i got with u im moving away{+has_booking}{+cancel}{+every}
    think i booked twice by accident ur site froze, what have i got in total{+has_booking}{+recall}{+every}
    how many reservation there is on my name? tell me all{+has_booking}{+recall}{+every}
    bin the lot, every booking under [phone:07700 900788]{+has_booking}{+cancel}{+every}
    dont cancel it but wots [asked:the fee if i drop out] of my [was:{~day}] booking{+has_booking}{+amenity}{*hold}{+price}{+forfeit}
- scenes: site
  domains: restaurant business
  turns: |
    [note:running 10 late] soz{+message}{+has_booking}
    booked at [was:{~time}] [note:stuck on the m6] dont give it away{+message}{+has_booking}
    I have appointment [was:today] but [note:I will delay 20 minutes], the train is stop, please say to them{+message}{+has_booking}
    omw [note:be there in 5], [person:Rach]{+message}{+has_booking}
    my [was:{~time}] [was:{~day}] what name is it under{+has_booking}{+recall}
    swap my [was:6pm] to {time:8} [person:Nico Bell]{+has_booking}{+change}
    gonna have to bail on my [was:{~time}] [was:today]{+has_booking}{+cancel}
- scenes: site told stumped
  domains: restaurant hotel business
  turns: |
    [note:left my airpods at urs] can someone look{+message}
    yesterday [note:I forget my jacket blue in your place], inside is the keys of my house, please call [phone:07700 900361]{+message}
    tell the manager [note:i got charged twice] not happy{+message}
    [note:guy on the desk was bang out of order] pass that on{+message}
    [note:still no refund] its been 3 wks{+message}{*person}
    pls say to Maria [note:she was very kind with my mother]{+message}{*thanks}
    msg for staff [note:need a receipt emailing] [email:p.dunn@example.com]{+message}
    human{+person}
    get me an actual person{+person}
    I can speak with somebody real please? is difficult explain by writing{+person}
    done talking to a bot, manager, now{+person}
    can sm1 ring me [phone:07700 900516]{+person}{*message}
    agent agent agent{+person}
    ur useless put me thru to staff{+person}
    wot can u even do{+help}
    I don't understand how is working this chat{+help}
    halp{+help}
    who won the footy{+offtopic}
    can u do my chem homework lol{+offtopic}
    how I can renew my passport{+offtopic}
    yo{+greet}
    hello dear good day{+greet}
    u there??{*greet}{*help}
    nvm cya{+bye}{*decline}
    ok ta thats all i needed{+thanks}{*bye}
- scenes: asking checked naming confirming listed
  domains: restaurant hotel business
  turns: |
    start again{+restart}
    this is a mess wipe it n go from the top{+restart}
    please we begin from zero, I make many mistake{+restart}
    too many questions just get me a human{+person}
    wdym{+help}
    sorry what I must write here{+help}
    cba forget it{+decline}{*cancel}{*bye}
- scenes: finding
  domains: restaurant hotel business
  turns: |
    [reference:<code>]{*has_booking}
    its [reference:<code>] i think{*has_booking}
    no clue deleted the email{*decline}{*has_booking}
    I not have the code, but my name is [person:Fatima Zahra] and phone [phone:07700 900247]{*has_booking}{*decline}
    try [phone:555-0171]{*has_booking}
    never got one!! its under [person:<surname>] for {day}{*has_booking}{*decline}
    ref [reference:<code>] n just cancel it{+cancel}{*has_booking}
    sec lemme dig it out{*hold}{*has_booking}
    in the message is written [reference:<code>], is this?{*has_booking}
    [reference:<code>] move to {day} pls{+change}{*has_booking}
- scenes: recalled
  domains: restaurant hotel business
  turns: |
    ya thats it ta{*affirm}{+thanks}
    scrap it{+cancel}{*has_booking}
    this one I want delete please{+cancel}{*has_booking}
    shift it to {day}{+change}{*has_booking}
    thats not the day i booked tho{+reopen}{*change}{*decline}{*has_booking}
    any others under me? show em all{+every}{+recall}{*has_booking}{*another}
    cancel that n all the rest{+cancel}{+every}{*has_booking}
    cool leave as is{*affirm}{*decline}{*hold}{*thanks}
    let em know [note:we might be a bit late], parking round there is a nightmare{+message}{*has_booking}
- scenes: changing
  domains: restaurant hotel business
  turns: |
    ye swap it{+affirm}{*change}
    yes is more better like this{+affirm}{*change}
    obviously thats why i asked{+affirm}{*change}
    nah keep the old one{+decline}{*undo}
    no {day} i said{*decline}{+change}
    dont touch it yet im waiting on my rota{+hold}{*decline}
    does it [asked:cost extra to change]{+amenity}{*hold}{+price}{+forfeit}
    tbh just cancel the whole thing its too much faff{+cancel}{*decline}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    yep bin it{+affirm}{*cancel}
    y{+affirm}{*cancel}
    yes cancel, I am sorry for the trouble, next time we come sure{+affirm}{+cancel}
    NO dont{+decline}
    no no I not want cancel, only change for {day}{+decline}{+change}
    wait do i [asked:lose my deposit]{+amenity}{*hold}{+price}{+forfeit}
    hold off, she might still be able to come, ill know in an hr{+hold}{*decline}
    ya all of em{+affirm}{+every}{*cancel}
    nah keep it we'll manage{+decline}
- scenes: cancelled
  domains: restaurant hotel business
  turns: |
    oh crap wrong one put it back{+undo}
    uncancel pls its back on{+undo}{*book}
    sorry I cancel by error, you can return my reservation?{+undo}{*book}
    k thx{+thanks}
    when do i [asked:get my money back]{+amenity}{+price}{+forfeit}
    book {day} instead{+book}{*change}
    so its gone yeah? dont want a charge popping up{*recall}{*amenity}{*price}{*forfeit}
    u got anything {day} tho{+availability}
- scenes: changed
  domains: restaurant hotel business
  turns: |
    nvm put it back how it was{+undo}{*change}
    lol they changed their minds AGAIN revert that{+undo}{*change}
    before was better, please go back to it{+undo}{*change}
    so whats it say now{+recall}
- scenes: site told answered
  domains: restaurant
  turns: |
    ok well in that case table for {people} {day} {time} n [note:not by the bogs this time]{+book}
    good evening sir, is my first month in this country and I want invite my neighbours, we will be {people:six}, {day} at {time}, please make reservation{+book}{*greet}
    hook us up w a table {day:fri} {time:9} {people:party of 7} [person:DeShawn Price] [phone:555-0126]{+book}
    forgot our anniversary im a dead man pls book {people:2} for {day:tonight} {time:8pm} [note:somewhere quiet w a candle]{+book}
    brunch {day} {people} of us {time:11} book{+book}
    Guard me one table for {day} please, {people:my cousin and me}{+book}
    went to book on ur insta and it sent me here so yeah {people} for {day} at {time}, [note:1 veggie 1 nut allergy]{+book}
    any chance at all of {people} at {time} {day} or am i dreaming{+availability}{*book}
    we land at 4 n prob wont clear the airport til 6, u likely to have a table about {time:7.30} {day}{+availability}
    {day} at {time} is much people? there is place for {people}?{+availability}
    do u do [asked:kids menu] if so book {people} for {day}{+amenity}{*book}{+hedge}
    squeeze in {people} {day} [time:after 9] we're at the cinema til then, [person:<surname>]{+book}
- scenes: site told answered
  domains: hotel
  turns: |
    k ill take a room then {day} {stay} nights{+book}
    my company send me for training and they tell me book myself, so I need room from {day}, {stay} nights, {people:one person}, [note:I need factura with company name]{+book}
    kitchen flooded n we cant stay at ours, {people:4} of us need a room from {day:tonight} prob {stay:3} nights [phone:07700 900693]{+book}
    cousins wedding {day} left it late as per, any rooms still{+availability}
    pls block one room for {day}, guest name [person:Anjali Menon], {stay} nights{+book}
    driving up rn eta 11, book me a room for {day:tonight} [note:leave the key out if ur asleep]{+book}
    just pricing things up dont book owt, {stay} nights {day} for {people}, got space?{+availability}{+hold}{*price}
    it remains some room for {day}? we are {people}{+availability}
    lads trip {people:6} of us {day} {stay:2} nites get us booked in pal{+book}
    [asked:pets ok]? n u free {day}{+amenity}{+availability}
    in the photo I see swimming pool but in comments a man say is closed, so [asked:the pool is working] now or no{+amenity}
    can i [asked:check in at like 2am] or is the door locked{+amenity}
- scenes: site told answered
  domains: business
  turns: |
    interview on monday n i look like a yeti, book me [wanted:a haircut] {day} {time} [person:Sam Oyelaran]{+book}
    [wanted:[term:tyre fitting]] {day} {time} [note:its a fiesta, 2 fronts]{+book}
    hello I have receive letter from landlord and I not understand, I want appointment for [wanted:speak with a lawyer] {day} please{+book}{*greet}
    [wanted:[term:spray tan]] {day} [time:late as poss] going ibiza sunday x{+book}{+last}
    wasps in the loft kids screaming need [wanted:them gone] first slot{+book}{+soonest}
    studio time {day}, [wanted:[term:rehearsal room]] {time} {people:4} of us [note:need a drum kit]{+book}
    I want that you [wanted:tune my piano], I am in house {day} all the [time:morning]{+book}
    bk [wanted:[term:climbing induction]] for {people:2} is wot i need, {day}{+book}
    laptop wont boot n my dissertation is on it pls can i bring it in {day:today} to [wanted:get the files off]{+book}
    [wanted:[term:tent pitch]] {stay} nights from {day} {people} adults no hookup needed{+book}
    for my daughter marriage I require [wanted:[term:bridal makeup trial]] on {day}, kindly book the same{+book}
    sup can i get in w [wanted:[term:Dre]] {day} {time} for a [wanted:[term:line up]]{+book}{*greet}
    need [wanted:headshots for linkedin] {day} in n out quick{+book}
    [wanted:[term:dog boarding]] {day} for {stay} nights our sitter just bailed [note:he's on tablets twice a day]{+book}
    please note me for [wanted:[term:salsa class]] of {day}, we come {people:my boyfriend and me}{+book}
    [wanted:[term:sauna]] {time} {day} {people} ppl [person:Freya N] [phone:07700 900154] done{+book}
    want me [wanted:nose pierced] {day} b4 i chicken out{+book}
    [wanted:[term:mini digger]] {day}, u got one in the yard or they all out{+availability}
    my friend say you are good for [wanted:[term:acupuncture]], maybe I try but not sure, {day} you have some hour free?{+availability}{*hold}
    tee times {day} [time:before 9]?{+availability}
    is [wanted:[term:wine tasting]] {day} sold out or can {people} still get on{+availability}
    nxt available [wanted:[term:lash infill]]{+soonest}{*availability}
    test is in 3 wks n my instructor ghosted me, whats the soonest u got for [wanted:[term:mock test]]{+soonest}{*availability}
    [asked:how much] [wanted:[term:carpet clean]] n can u do {day}{?price}{+availability}{+price}
    [wanted:[term:soft play party]] {day} {people:12 kids} he's turning [age:5], book it before someone else nabs it{+book}
    I need [wanted:somebody cut the grass], is very high and neighbour is angry, come {day} please, [person:Osman Demir] [phone:01632 960802]{+book}
    last guy quoted me 200 then charged 350 so b4 anything whats the [asked:total cost] for [wanted:[term:drain unblocking]]{?price}{*hold}{+price}{*total}
    parked on a meter so need to know [asked:how long] [wanted:[term:a pedicure]] is{?duration}
    what is more good for old person, [wanted:[term:yoga]] or [wanted:[term:pilates]]{+compare}
    cant find a menu of what u actually do anywhere on this site, can u just type it out{+list}
    im 7 months [asked:preggers is that ok]{+amenity}
    after the course you [asked:give certificate]? I need for my job{+amenity}
- scenes: asking
  domains: restaurant business
  turns: |
    sry was driving. {day} {time}{*book}
    {time:quarter past 1} if u can{*book}
    {people:3 adult and one baby}{*book}
    the day is {day} and the hour is {time}{*book}
    {day:this sat} not next{*book}
    well it was gonna be 8 of us but half of them r flakes so call it {people:4}{*book}
    {time:1830}{*book}
    I finish the work at five and need one hour with bus, so {time:six and half} is good{*book}
    {day:2moz}{*book}
    idc as long as its [time:before 3]{*book}{*hedge}
    {people}. also u got [asked:step free access]{*book}{+amenity}
    which days arent rammed{+availability}
- scenes: checked retimed confirming
  domains: hotel
  turns: |
    ya grab it b4 someone else does{+affirm}{*book}
    no {stay} nights not 1{*decline}{*change}
    yes is ok but please [note:room far from elevator], I sleep very light{+affirm}{*book}{*hedge}
    that [asked:w breakfast] or nah{+amenity}{+price}{+covers}
    can we come [shift:a day earlier] trains r on strike{*change}{*availability}
    the nights is not correct{+reopen}{*change}{*decline}
    hmm need my manager to ok it first dont put it thru{+hold}{*decline}
    try {day} instead{*change}{*availability}{*decline}{*book}
- scenes: checked confirming
  domains: restaurant business
  turns: |
    pm not am!! {time:7pm}{*change}{*decline}
    yeh yeh book{+affirm}{+book}
    hour is wrong{+reopen}{*change}{*decline}
    aight{+affirm}{*book}
    actually {time} is better just remembered i got the dentist, everything else same{*change}{*decline}
    yes please, I am very content, we see us there{+affirm}{*book}{*bye}
    nope changed my mind soz{+decline}{*cancel}
    [shift:plus 1] my bro wants in{*change}{+join}
    i was only asking if u had room i never said book it{+hold}{*decline}
    go on then, [person:Nat Kowal] [phone:07700 900409] [note:might be 5 mins late]{+affirm}{*book}{*message}
    not yet please, my salary come friday and then I confirm you{+hold}{*decline}
    can u do [shift:15 min later] if not dw{*change}{*availability}
- scenes: naming
  domains: restaurant hotel business
  turns: |
    [person:k patel]
    names [person:<first-name>] numbers [phone:07700 900926] thats it yeah
    write please [person:Oleksandr Bondar], is difficult I know, phone [phone:07700 900735]
    [person:Mrs Adeyemi] [phone:01632 960051]
    im booking for my boss so put [person:<first-name> <surname>] but ring me not him [phone:555-0195]
    [person:lucia ferrari] [email:lucia.f@example.com]
    why u need all this lol ok [person:Tyler]
    hang fire not sure we're def coming{+hold}{*decline}
- scenes: site
  domains: restaurant hotel business
  turns: |
    hi its [person:<first-name> <surname>] i booked like an hr ago n put the wrong day like an idiot, should be {day}{+has_booking}{+change}{*greet}
    my wife she make the booking and she not remember for which day, can you look, telephone is [phone:07700 900868]{+has_booking}{+recall}
    money left my account but ur page crashed so did it go thru or what{+has_booking}{+recall}
    pls cancel [reference:<code>] car broke down n theres no way im getting there{+has_booking}{+cancel}
    I want postpone my booking, I have exam that day{+has_booking}{+change}
    add [shift:2 more ppl] to [reference:<code>]{+has_booking}{+change}{+join}
    re my booking [was:{~day}] forgot to say [note:my dad's in a wheelchair]{+has_booking}{*message}{*change}
    wont be needing [was:{~day}] after all give it to someone else, [person:<surname>]{+has_booking}{+cancel}
    please remove all my reservations, I go back to Brazil, thank you for everything{+has_booking}{+cancel}{+every}{*thanks}
    got like 3 things booked w u n lost track, list em{+has_booking}{+recall}{+every}
    ur bot messed up my booking i want a person to sort it{+has_booking}{+person}{*change}
    keep my [was:{~day}] one i just wanna know [asked:where to park]{+has_booking}{?parking}
    me again, need to tweak the booking{+has_booking}{+change}{*greet}
    is not possible for us come anymore, how I do for cancel? do it please{+has_booking}{+cancel}
    any way of moving mine to {day}? if not ill keep it{+has_booking}{+change}{*availability}
    came last sat it was class, just saying cheers{+thanks}{*message}
    [note:waited 40 mins last time n nobody said sorry], someone should tell the owner{+message}
    hello I am in front of your door and [note:nobody open], I have booking{+message}{+has_booking}{*greet}{*person}
- scenes: made recalled changed
  domains: restaurant hotel business
  turns: |
    sweet. [asked:whats the address] so i can send it to the group{?address}{*thanks}
    omg i said [was:tues] didnt i, i meant {day}, sorry brain is mush{+change}
    my sister hear that we go and now she want also, so we are {people}, is problem?{+change}
    wrong number on there its [phone:07700 900333]{+change}{+mistyped}
    put it in [person:<first-name> <surname>] instead im not going now{+change}
    read it back quick{+recall}
    excuse me I have shame but I must cancel, just now they change my shift{+cancel}
    if smth comes up can i [asked:move it for free]{+amenity}{+price}{+forfeit}
    wats every booking i have now{+recall}{+every}
    also need a separate one {day} for {people}{+book}{*another}{+also}
    smth on there is wrong{+reopen}{*change}
    safe, c u then{*thanks}{+bye}
    tell them please [note:my mother not hear well, speak loud]{+message}{*change}
    kill all of them not just this{+cancel}{+every}
- scenes: stumped
  domains: restaurant hotel business
  turns: |
    great help that was{*person}
    well who does know, get them{+person}
    u didnt get me. is. there. a. [asked:toilet]{+amenity}
    sorry my english, I try again: I can [asked:pay with cash]?{+amenity}{*price}
    whatever just book me in {day}{+book}
    k ill ring instead wots the [asked:phone no]{?phone}{*person}
    so what CAN u answer{+help}
    waste of time bye{+bye}
