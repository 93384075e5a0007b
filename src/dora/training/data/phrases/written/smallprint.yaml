# Questions about what a price includes and what cancelling, moving or missing a booking costs, beside turns in the same words that ask neither; model-written and model-labelled.
# Nothing is in hand yet.
- scenes: site site told
  domains: business
  turns: |
    [asked:What's included]?{+amenity}{+price}{+covers}
    do your prices [asked:include vat]{+amenity}{+price}{+covers}
    Is [asked:equipment included] in the price of [wanted:[term:archery]]?{+amenity}{+price}{+covers}
    [wanted:[term:oil change]] 39.99, [asked:filter too]?{+amenity}{+price}{+covers}
    When you say 65 for a [wanted:[term:full groom]], [asked:does that mean nails and ears as well]?{+amenity}{+price}{+covers}
    Hi, my neighbour had you round in the spring and was ever so pleased, only she couldn't remember whether [asked:the paint was in the quote] or she'd been billed for it after, and I'd like to know before I get the hall done.{+amenity}{+price}{+covers}{*greet}
    Kindly confirm whether [asked:course fee is with exam fee] or without{+amenity}{+price}{+covers}
    who [asked:pays for the shuttlecocks], us or is it in the court fee{+amenity}{+price}{+covers}
    Are y'all gonna [asked:nickel and dime me for shop supplies] or is the sticker price it?{+amenity}{+price}{+covers}
    Does [asked:membership get me into the classes] or are they pay per go?{+amenity}{+price}{+covers}
    is the [asked:cake incuded] in the [wanted:[term:party package]]{+amenity}{+price}{+covers}
    Book a [wanted:[term:tyre fitting]] for {day}. Is [asked:balancing charged separately]?{+book}{+amenity}{+price}{+covers}
    The price of [wanted:[term:translation]] [asked:contains also the stamp] of notary?{+amenity}{+price}{+covers}
    If I pay for the [wanted:[term:gold wash]], [asked:what does that entitle me to]?{+amenity}{+price}{+covers}
    Your website has a little star next to the 79. [asked:What's been left out of it]?{+amenity}{+price}{+covers}
    I've a fitting on [was:{~day}]. Are [asked:alterations in with what I paid] for the dress?{+has_booking}{+amenity}{+price}{+covers}
    Does the [wanted:[term:eye test]] fee [asked:run to the retina scan]?{+amenity}{+price}{+covers}
    Do you have a [asked:cancellation fee]?{+amenity}{+price}{+forfeit}
    [asked:no show charge]?{+amenity}{+price}{+forfeit}
    whats ur [asked:refund policy if i cancle]{+amenity}{+price}{+forfeit}
    I've got a lesson on [was:{~day}]. [asked:Will I be charged if I cancel] it?{+has_booking}{+amenity}{+price}{+forfeit}{*hold}
    So my kid woke up covered in spots and we're meant to be with you at [was:{~time}], and obviously I'm not bringing her, but [asked:are we still on the hook for today]? Doctor can't see us till noon.{+has_booking}{+amenity}{+price}{+forfeit}{*cancel}{*message}
    Totally spaced on my appointment yesterday. [asked:What do I owe you for that]?{+has_booking}{+amenity}{+price}{+forfeit}
    In case of [asked:absence, the class is deducted] from my paid pack?{+amenity}{+price}{+forfeit}
    I am wanting to prepone my booking. [asked:Any charges for the same]?{+change}{+has_booking}{+amenity}{+price}{+forfeit}
    I need to cancel [reference:<code>]. [asked:Do I get a refund]?{+cancel}{+has_booking}{+amenity}{+price}{+forfeit}
    Do you [asked:charge for missed appointments] like the dentist does?{+amenity}{+price}{+forfeit}
    We paid for ten weeks but he's gone off it after three. [asked:Any chance of the rest back] if he stops?{+has_booking}{+amenity}{+price}{+forfeit}{*cancel}
    is it true you [asked:keep the deposit if people dont turn up]{+amenity}{+price}{+forfeit}
    I cancelled last Monday and [asked:the money still isn't in my account. Is it coming]?{*has_booking}{+amenity}{+price}{+forfeit}
    How much notice do you need [asked:so I'm not charged for cancelling]?{+amenity}{+price}{+forfeit}
    If the stag do [asked:falls through, is the whole 300 down the drain]?{+amenity}{+price}{+forfeit}
    [asked:How much] for a [wanted:[term:puncture repair]] with the tube included?{?price}{+price}
    [asked:Cost] of [wanted:[term:oven cleaning]], parts and labour and all, please{?price}{+price}
    I'd like the [wanted:[term:all inclusive package]] on {day}{+book}
    Are your classes [asked:inclusive of wheelchair users]?{+amenity}
    Does your delivery area [asked:include the islands]?{+amenity}
    Do your opening days [asked:include bank holidays]?{+hours}{?openhours}{*amenity}
    Who's [asked:covering for] [wanted:[term:Nadia]] while she's away?{+amenity}{+staff}
    Will a [wanted:[term:root tint]] [asked:cover grey]?{+amenity}
    can u [asked:put a new roof on top of the old one]{+amenity}{*offers}
    Do you [asked:fit extra sockets]?{+amenity}{+offers}
    Does my mum have to [asked:come with me] for a [wanted:[term:piercing]]?{+amenity}
    Are the [asked:changing rooms separate] or mixed?{+amenity}
    Had any cancellations for {day}?{+availability}
    I need to cancel [reference:<code>], I don't want a refund{+cancel}{+has_booking}
    Missed my appointment yesterday, sorry. Can I come {day}?{*has_booking}{+book}{*change}{*availability}
    The zip you put in has bust already. [asked:Do I get my money back]?{+amenity}{+price}{*message}
    You charged my card twice, [asked:can one be refunded]?{+amenity}{+price}{*message}{*has_booking}
    Do I [asked:get the deposit back when I return the trailer]?{+amenity}{+price}
    Can I [asked:cancel by text]?{+amenity}
    My babysitter cancelled so I need to move [was:{~day}] to {day}{+change}{+has_booking}
    Do you [asked:pull out tree stumps]?{+amenity}{+offers}
    Your plumber was a no show this morning, I want to talk to someone{+person}{*has_booking}{*message}
    [asked:How much] to [wanted:move a piano]?{?price}{+price}
    What do you [asked:charge] to [wanted:change a lock]?{?price}{+price}
    Is there a [asked:joining fee]?{+amenity}{+price}
    Can you [asked:fix noise cancelling headphones]?{+amenity}{+offers}
- scenes: site site told
  domains: hotel
  turns: |
    Is [asked:breakfast included]?{+amenity}{+price}{+covers}
    [asked:parking extra]?{+amenity}{+price}{+covers}
    Do the rates [asked:have meals in them]?{+amenity}{+price}{+covers}
    We're bringing the caravan down for the first time since my hip, and the last site had a meter you had to feed all night, so is [asked:the hook-up in the pitch fee] with you? It's only a two berth.{+amenity}{+price}{+covers}
    Tariff is [asked:with GST or GST additional]?{+amenity}{+price}{+covers}
    when it says all inclusive [asked:is that booze too]{+amenity}{+price}{+covers}
    Is [asked:valet comped] when you stay over?{+amenity}{+price}{+covers}
    In the dorm price [asked:is towel, or must rent]?{+amenity}{+price}{+covers}
    Does the [wanted:[term:lodge]] [asked:price take account of the hot tub] or is that an add-on?{+amenity}{+price}{+covers}
    Are your bookings [asked:refundable]?{+amenity}{+price}{+forfeit}
    Can I [asked:cancel for free]?{+amenity}{+price}{+forfeit}
    Our flight got axed and we're due in [was:tonight]. [asked:Will you waive the first night]?{+has_booking}{+amenity}{+price}{+forfeit}{*cancel}{*message}
    Which are the [asked:storno costs]?{+amenity}{+price}{+forfeit}
    if we book now and the ferrys off, [asked:do u still take the money]{+amenity}{+price}{+forfeit}
    Not cancelling yet, but [asked:what would I get back] on [reference:<code>] if I did?{+has_booking}{+hold}{+amenity}{+price}{+forfeit}
    Is it a sliding scale, [asked:what you hang on to when guests withdraw]?{+amenity}{+price}{+forfeit}
    Is [asked:breakfast served in the room]?{+amenity}
    Is the [asked:bathroom separate] from the bedroom?{+amenity}
    [asked:Price] of a [wanted:[term:twin]] with dinner and tax in?{?price}{+price}
    Is the [wanted:[term:Loft]] [asked:on top of the bar]? I'm a light sleeper{+amenity}
    Have any of the rooms got a [asked:pull-out bed]?{+amenity}{+among}
    Flight's cancelled, need a room {day:tonight}{+book}{*availability}
    We can't come after all, please take [reference:<code>] off{+cancel}{+has_booking}
    How big is the [asked:damage deposit]?{+amenity}{+price}
    Is there a [asked:fine for smoking] on the balcony?{+amenity}{+price}
    Could you [asked:keep our bags] if we leave early?{+amenity}
- scenes: site site told
  domains: restaurant
  turns: |
    Is [asked:service included]?{+amenity}{+price}{+covers}
    do the curries [asked:come with rice or do u pay for that]{+amenity}{+price}{+covers}
    Are [asked:refills free with the lunch special]?{+amenity}{+price}{+covers}
    In the menu of the day [asked:enters the drink and the bread] for same price?{+amenity}{+price}{+covers}
    [asked:How many courses does the 29 buy you]?{+amenity}{+price}{+covers}
    Do you [asked:charge for no-shows]?{+amenity}{+price}{+forfeit}
    We're down for twenty on [was:{~day}] but half the office has flu. [asked:Do we pay for the empty chairs]?{+has_booking}{+amenity}{+price}{+forfeit}
    If I [asked:bin off the chef's table, is it money back] or a voucher?{*has_booking}{+amenity}{+price}{+forfeit}
    Is there [asked:table service] in the garden?{+amenity}
    Do the ingredients [asked:include sesame]?{+amenity}
    Can you do the [asked:wings extra hot]?{+amenity}
    How long do you [asked:keep the table if we're late]?{+amenity}
    Our other place cancelled on us. Table for {people} at {time}?{+book}{*availability}
    The takeaway came stone cold, [asked:will you refund it]?{+amenity}{+price}{*message}
# Something has been offered, listed or priced.
- scenes: offered answered answered told
  domains: business
  turns: |
    Does that [asked:include everything]?{+amenity}{+price}{+covers}{*total}
    [asked:plus tax]?{+amenity}{+price}{+covers}
    [asked:with parts]?{+amenity}{+price}{+covers}
    [asked:Gross or net]?{+amenity}{+price}{+covers}
    [asked:incl delivery]?{+amenity}{+price}{+covers}
    And that [asked:includes what], exactly?{+amenity}{+price}{+covers}
    35 [asked:with or without the wash]?{+amenity}{+price}{+covers}
    Is the [asked:gear extra]?{+amenity}{+price}{+covers}
    Is [asked:setup baked into that number]?{+amenity}{+price}{+covers}
    Seems cheap. [asked:What's the catch, what gets added]?{+amenity}{+price}{+covers}
    I presume [asked:the firing and glazing are accounted for] in that sum.{+amenity}{+price}{+covers}
    would i need to [asked:fork out for paintballs besides]{+amenity}{+price}{+covers}
    So 90 and [asked:the medicines are apart], yes?{+amenity}{+price}{+covers}
    Does the [asked:skipper come in that price] or is it only the boat?{+amenity}{+price}{+covers}
    [asked:How many edited pictures does that pay for]?{+amenity}{+price}{+covers}
    Do you [asked:chuck in the first service] for that?{+amenity}{+price}{+covers}
    Is the [asked:buggy on top of the green fee]?{+amenity}{+price}{+covers}
    Has the [asked:scaffolding been factored in]?{+amenity}{+price}{+covers}
    [asked:Cancellation fee]?{+amenity}{+price}{+forfeit}
    And if I cancel, [asked:do I pay]?{+amenity}{+price}{+forfeit}
    Is it [asked:free to reschedule]?{+amenity}{+price}{+forfeit}
    What if I chicken out at the top, [asked:do you still want paying]?{+amenity}{+price}{+forfeit}
    Is that [asked:use it or lose it, or do missed ones get credited]?{+amenity}{+price}{+forfeit}
    Supposing I am not able to attend, [asked:amount will be refunded]?{+amenity}{+price}{+forfeit}
    sounds good but my back comes and goes, some mornings i cant get my socks on, so [asked:would a last minute drop out cost me], because thats why i left the last place{+amenity}{+price}{+forfeit}{*hold}
    Is there a [asked:kill fee] if we shelve the shoot?{+amenity}{+price}{+forfeit}
    Do I [asked:get docked for skipping a week]?{+amenity}{+price}{+forfeit}
    [asked:How much] with the parts?{?price}{+price}{*total}
    What's that [asked:in euros]?{?price}{+price}
    Is that [asked:per hour]?{?price}{*amenity}{+price}
    Does the hour [asked:include getting changed]?{+amenity}{*covers}{*price}
    And the syllabus [asked:includes what], exactly?{+amenity}
    [asked:How much ground] does the ride cover?{+amenity}
    Is the [asked:gear heavy]?{+amenity}
    Do I get [asked:thrown in at the deep end] or is there a warm-up?{+amenity}
    Plus tax, got it. {day} works{+book}{*affirm}
    Parts included, even better. Book me in{+book}{*affirm}
    No extras, only the [wanted:[term:basic wash]]{*book}{*affirm}
    What if I chicken out at the top, [asked:can I climb back down]?{+amenity}
    If I [asked:skip a week will I fall behind]?{+amenity}
    Is it [asked:easy to reschedule]?{+amenity}{*forfeit}{*price}
    Free cancellation, that's handy. {day} at {time} then{+book}{*affirm}
    Do I [asked:pay before or after]?{+amenity}{+price}
    Can I [asked:pay by card]?{+amenity}{*price}
- scenes: offered answered told
  domains: hotel
  turns: |
    [asked:with breakfast]?{+amenity}{+price}{+covers}
    Is the [asked:wifi included in that]?{+amenity}{+price}{+covers}
    [asked:taxes and fees in there] already?{+amenity}{+price}{+covers}
    Are we [asked:fed for that]?{+amenity}{+price}{+covers}
    Does the [asked:dog go on the bill separately] or is he in the 110?{+amenity}{+price}{+covers}
    For this money we can [asked:use also the sauna]?{+amenity}{+price}{+covers}
    [asked:refundable rate]?{+amenity}{+price}{+forfeit}
    Is that [asked:prepaid no refunds] or the flexible kind?{+amenity}{+price}{+forfeit}
    Until which date is [asked:gratis to cancel]?{+amenity}{+price}{+forfeit}
    If the forecast's foul and we [asked:stop at home, what's the damage]?{+amenity}{+price}{+forfeit}
    With breakfast, please, for {stay:two} nights{+book}{*affirm}
    Is the [asked:wifi any good] in that one?{+amenity}
    Does it [asked:come with a view]?{+amenity}
    Non-refundable's no good to me. What else have you got?{+another}{*decline}{*list}
    If the forecast's foul, [asked:what is there to do indoors]?{+amenity}
    And [asked:how much] is it with breakfast?{?price}{+price}
- scenes: listed
  domains: business hotel
  turns: |
    [asked:What do you get with the dearer one] that you don't with the other?{+amenity}{+price}{+covers}{+compare}
    Are those prices [asked:ex VAT]?{+amenity}{+price}{+covers}
    Which ones have [asked:lunch in the price]?{+amenity}{+price}{+covers}{+among}{*list}
    those r [asked:with fees] right{+amenity}{+price}{+covers}
    Is either of them [asked:refundable]?{+amenity}{+price}{+forfeit}{+compare}
    Same [asked:cancellation charge] whichever I go for?{+amenity}{+price}{+forfeit}{*compare}
    Any of those [asked:let me postpone at no cost]?{+amenity}{+price}{+forfeit}{+among}{*list}
    The one with lunch included{*book}{*affirm}
    I'll take the refundable one{*book}{*affirm}
    Does that list [asked:include everything you have]?{+list}{*another}{*amenity}
    Which is [asked:less money]?{?price}{+price}{+compare}
    You pick, I'm not fussed about extras{+any}{*book}{*affirm}
# There is room, and nothing is booked yet.
- scenes: checked confirming
  domains: business
  turns: |
    Is [asked:VAT included]?{+amenity}{+price}{+covers}
    [asked:any extras]?{+amenity}{+price}{+covers}
    [asked:tax incl]?{+amenity}{+price}{+covers}
    [asked:What does the price cover]?{+amenity}{+price}{+covers}
    Is there [asked:anything else to pay on top]?{+amenity}{+price}{+covers}{*total}
    does that inlcude [asked:the skates]{+amenity}{+price}{+covers}
    And I won't be [asked:stung for the toner] afterwards?{+amenity}{+price}{+covers}
    48 is [asked:for the lane only, or shoes as well]?{+amenity}{+price}{+covers}
    Yes please. Is [asked:collection part of the price]?{+affirm}{*book}{+amenity}{+price}{+covers}
    Don't book till I know if [asked:the wood is paid for in that]{+hold}{*decline}{+amenity}{+price}{+covers}
    That time suits, I can come straight from the school run, though I shan't have my purse as my daughter's paying online, so will [asked:the tea and cake be covered by what she pays]? I'd hate to be caught short.{*affirm}{*book}{+amenity}{+price}{+covers}
    Is that [asked:soup to nuts, or do permits get billed on their own]?{+amenity}{+price}{+covers}
    Excuse me, this is [asked:final price with ingredients]?{+amenity}{+price}{+covers}{*total}
    [asked:battery in the price] or am i buying that{+amenity}{+price}{+covers}
    Is the [asked:mat a freebie with the class]?{+amenity}{+price}{+covers}
    Fine as long as [asked:his travel isn't added on]. Is it?{+hedge}{*affirm}{*book}{*hold}{+amenity}{+price}{+covers}
    Is [asked:the gas in that], and [asked:do I lose it all if I cancel]?{+amenity}{+price}{+covers}{+forfeit}
    [asked:Is there a charge if I cancel]?{+amenity}{+price}{+forfeit}
    [asked:refund if i cant come]?{+amenity}{+price}{+forfeit}
    [asked:deposit refundable]?{+amenity}{+price}{+forfeit}
    What happens to [asked:my money if something comes up]?{+amenity}{+price}{+forfeit}
    Am I [asked:locked in to paying] once I say yes?{+amenity}{+price}{+forfeit}{*hold}
    Can I [asked:change my mind without paying]?{+amenity}{+price}{+forfeit}
    Go ahead. If I need a [asked:rain check, is there a fee]?{+affirm}{*book}{+amenity}{+price}{+forfeit}
    wat if i dont go, [asked:do u charge]{+amenity}{+price}{+forfeit}
    I'd like to say yes, but we're waiting on a completion date and the solicitor's useless, so [asked:how badly would it hurt my wallet to put it back a week], because it may well come to that.{+amenity}{+price}{+forfeit}{*hold}
    If I [asked:desist, there is a penalization]?{+amenity}{+price}{+forfeit}
    The cat tends to vanish when she sees the basket. [asked:No cat, no fee]?{+amenity}{+price}{+forfeit}
    Should I be [asked:indisposed on the day, would you expect payment] nonetheless?{+amenity}{+price}{+forfeit}
    Only if I can [asked:get my money back if I cancel]. Can I?{+hedge}{*affirm}{*book}{*hold}{+amenity}{+price}{+forfeit}
    say the car sells before then and i [asked:dont need the slot, whats that cost me]{+amenity}{+price}{+forfeit}
    Yes, VAT included is fine{+affirm}{*book}
    no extras thanks, just book it{+affirm}{+book}{*thanks}
    Is there [asked:anything else to bring]?{+amenity}
    Is there [asked:anything to sign]?{+amenity}
    Yes, and a [wanted:[term:scalp massage]] on top{+affirm}{+book}{+also}
    Include my brother as well, he's decided to come{+join}{*change}{*book}
    Yes, and [note:go extra short on top]{+affirm}{*book}
    Book it, I'll find cover at work{+affirm}{+book}
    So [asked:what's that come to] with the VAT?{?price}{+price}{+total}
    [asked:How much is the deposit]?{+amenity}{+price}
    Is there a [asked:charge for paying by card]?{+amenity}{+price}
    Not with a cancellation fee like that, no{+decline}{*hold}
    Go ahead. If something comes up I'll ring you{+affirm}{*book}
    If I change my mind, [asked:who do I tell]?{+amenity}{*hold}
    Yes, I'll risk the deposit{+affirm}{*book}
    Will I [asked:lose the slot if I don't book now]?{+amenity}{*hold}
    What happens [asked:if it rains], do we go indoors?{+amenity}
    The cat hates the basket. [asked:Can I bring her in a box]?{+amenity}
    I've changed my mind, make it {time}{*change}{*book}{*decline}
- scenes: checked confirming
  domains: hotel
  turns: |
    Does the price [asked:include parking]?{+amenity}{+price}{+covers}
    [asked:brekkie in that]?{+amenity}{+price}{+covers}
    Is that [asked:B&B or half board]?{+amenity}{+price}{+covers}
    Will there be [asked:any surprises on the bill] at checkout, like a facility fee?{+amenity}{+price}{+covers}
    Yes, go ahead. [asked:Heating is counted in the rent] or by meter?{+affirm}{*book}{+amenity}{+price}{+covers}
    And the [asked:cot, does that go on the bill] or come with the room?{+amenity}{+price}{+covers}
    [asked:Tourist tax I pay additionally] on the place?{+amenity}{+price}{+covers}
    Would we [asked:get a full refund if we cancelled]?{+amenity}{+price}{+forfeit}
    [asked:change fee]?{+amenity}{+price}{+forfeit}
    When's the [asked:cutoff for canceling with no penalty]?{+amenity}{+price}{+forfeit}
    If we never check in, [asked:do you run the card for one night or all of them]?{+amenity}{+price}{+forfeit}
    My husband's on a waiting list for his knee and they only give you a few days' warning, so I have to ask, [asked:would we be throwing the money away] if the hospital rang and we couldn't come?{+amenity}{+price}{+forfeit}{*hold}
    Yes book. If plans change [asked:the advance is lost]?{+affirm}{+book}{+amenity}{+price}{+forfeit}
    Does the reservation include the Sunday night?{+recall}
    Yes, and [note:put the cot in with us]{+affirm}{*book}
    Is [asked:parking on site] or on the street?{+amenity}
    When's the [asked:cutoff for checking in]?{+amenity}
    Yes. We never cancel, we've come every June for years{+affirm}{*book}
    [asked:How much] for the three nights, breakfast and all?{?price}{+price}{+total}
    Do you [asked:run the card today] or at check-in?{+amenity}{+price}
- scenes: checked confirming asking
  domains: restaurant
  turns: |
    Is the [asked:tip included]?{+amenity}{+price}{+covers}
    [asked:sides extra]?{+amenity}{+price}{+covers}
    At 55 a head [asked:is coffee in or out]?{+amenity}{+price}{+covers}
    Is the [asked:wine pairing over and above] the menu price?{+amenity}{+price}{+covers}
    Is the [asked:private room part of the per person cost]?{+amenity}{+price}{+covers}
    [asked:Any charge if we don't make it]?{+amenity}{+price}{+forfeit}
    if we go from 8 to 5 last min [asked:do u charge for the 3]{+amenity}{+price}{+forfeit}
    Is the card just to hold it, or [asked:do you bill it if we ghost you]?{+amenity}{+price}{+forfeit}
    Any [asked:tips on where to park]?{+amenity}
    {people:Six}, two kids included{*book}{*affirm}
    If we don't make it by eight, [asked:is the kitchen still open]?{+hours}{*amenity}{?openhours}
    Can we [asked:have separate bills]?{+amenity}{*price}
# Details are still wanted, or another time is offered.
- scenes: asking
  domains: business
  turns: |
    {day}. Is [asked:the kit included]?{*book}{*affirm}{+amenity}{+price}{+covers}
    {time} pls, n is [asked:the patch test in the price]{*book}{*affirm}{+amenity}{+price}{+covers}
    {people:Three} of us. Do we [asked:each have to pay for a harness as well]?{*book}{*affirm}{+amenity}{+price}{+covers}
    Let me find my diary. Meanwhile, [asked:does the fee extend to a written report]?{+amenity}{+price}{+covers}{*hold}
    first, [asked:wats in the price]{+amenity}{+price}{+covers}{*hold}
    Maybe {day}. The [asked:books are free with the course] or I purchase?{*book}{*affirm}{+amenity}{+price}{+covers}
    {day}. [asked:Do you charge if I have to move it]?{*book}{*affirm}{+amenity}{+price}{+forfeit}
    I don't get my rota till Sunday. [asked:If I guess and have to swap, will it cost]?{+amenity}{+price}{+forfeit}{*hold}
    {time}, and [asked:whats the late cancel fee] just so i know{*book}{*affirm}{+amenity}{+price}{+forfeit}
    Say {people:eight}. If only six show, [asked:are two places refunded]?{*book}{*affirm}{+amenity}{+price}{+forfeit}
    Pencil in {day}. [asked:No charge for rubbing it out again], I hope?{*book}{*affirm}{+amenity}{+price}{+forfeit}
    {day}, my other thing got cancelled{*book}{*affirm}
    {people:Five}, plus maybe one who might drop out{*book}{*affirm}
    Any day, weekends included{*book}{*affirm}{*availability}{*any}
    {time}, or I'll miss my bus{*book}{*affirm}
    {day}. I've my own kit so I won't need yours{*book}{*affirm}
    Do I [asked:include the instructor in the numbers]?{+amenity}
    {day}. [asked:Do you charge more in the evening]?{*book}{*affirm}{?price}{*amenity}{+price}
- scenes: asking
  domains: hotel
  turns: |
    {stay:Three} nights. Are [asked:meals included]?{*book}{*affirm}{+amenity}{+price}{+covers}
    {people:2 adults}, and does the rate [asked:cover the ski bus]?{*book}{*affirm}{+amenity}{+price}{+covers}
    From {day}. If we [asked:cut it short, do we get the unused nights back]?{*book}{*affirm}{+amenity}{+price}{+forfeit}
    Dates aren't firm. [asked:Is amending them chargeable]?{+amenity}{+price}{+forfeit}{*hold}
    {stay:Four} nights, including the bank holiday{*book}{*affirm}
    {stay:Two} nights, we've had to cut it short{*book}{*affirm}
- scenes: retimed refused
  domains: business
  turns: |
    At that hour do we [asked:still get lunch for the money]?{+amenity}{+price}{+covers}
    ok yes. [asked:floodlights included]?{+affirm}{*book}{+amenity}{+price}{+covers}
    Is [asked:the out of hours bit already in the quote]?{+amenity}{+price}{+covers}
    That's tight for me. [asked:If I don't get there, am I paying anyway]?{+amenity}{+price}{+forfeit}{*hold}
    I'll take it. Is it [asked:free to switch] if my time opens up?{+affirm}{*book}{+amenity}{+price}{+forfeit}
    Could you [asked:text me if someone cancels]?{+amenity}{*message}
    That's tight for me, I'd probably miss it. Anything later?{+later}{*decline}{*availability}
    Does that include {day}, or is that full too?{+availability}
    I'll take it, I don't want to lose this one as well{+affirm}{*book}
# A name, a number or a reference has been asked for.
- scenes: naming
  domains: business hotel restaurant
  turns: |
    [person:<first-name> <surname>]. Is [asked:everything included]?{*book}{*affirm}{+amenity}{+price}{+covers}
    [person:marek wojcik], and [asked:thats with tax] yeah{*book}{*affirm}{+amenity}{+price}{+covers}
    Sure, but [asked:what am I getting for that price]?{+amenity}{+price}{+covers}{*affirm}{*hold}
    It's [person:<surname>]. There's [asked:no service charge to go on], is there?{*book}{*affirm}{+amenity}{+price}{+covers}
    [person:<first-name> <surname>]. [asked:Is there a fee for cancelling]?{*book}{*affirm}{+amenity}{+price}{+forfeit}
    [person:Mr <surname>]. At my age one never knows, so [asked:is there anything to pay if I'm not up to it]?{*book}{*affirm}{+amenity}{+price}{+forfeit}
    wait [asked:can i get a refund if i dont end up going]{+amenity}{+price}{+forfeit}{*hold}
    [person:Fi Nolan], Fi as in fee{*book}{*affirm}
    [person:<first-name> <surname>], I'm the one who had to cancel last month{*book}{*affirm}
    Should I [asked:include my middle name]?{*amenity}{*help}
    [person:<first-name> <surname>], and [note:we'll need an extra chair]{*book}{*affirm}
- scenes: phoning
  domains: business hotel restaurant
  turns: |
    [phone:07700 900164]. [asked:vat on top] or no{*book}{*affirm}{+amenity}{+price}{+covers}
    It's [phone:01632 960712], and does the price [asked:cover refreshments]?{*book}{*affirm}{+amenity}{+price}{+covers}
    [phone:07700 900283]. [asked:How much if I cancel]?{*book}{*affirm}{+amenity}{+price}{+forfeit}
    Is this so you can [asked:chase me for the money if I don't show]?{+amenity}{+price}{+forfeit}
    [phone:07700 900395], ring me if you have to cancel{*book}{*affirm}
    Is that [asked:with or without the country code]?{*amenity}{*help}
- scenes: finding
  domains: business hotel
  turns: |
    [reference:<code>]. I only want to know [asked:what it'd cost to call it off]{*has_booking}{+hold}{+amenity}{+price}{+forfeit}
    its [reference:<code>], [asked:will i lose my deposit]{*has_booking}{+amenity}{+price}{+forfeit}
    [reference:<code>]. Did [asked:what I paid include the insurance]?{*has_booking}{+amenity}{+price}{+covers}{*recall}
    [reference:<code>], it was on the deposit receipt{*has_booking}
    Do I [asked:include the letters] or only the numbers?{*amenity}{*help}
# It has just been booked, changed or read back.
- scenes: made made booked changed recalled noted
  domains: business
  turns: |
    Thanks. Are [asked:materials included]?{+amenity}{+price}{+covers}{*thanks}
    oh and [asked:is the helmet extra]{+amenity}{+price}{+covers}
    [asked:Labor and parts both] in that?{+amenity}{+price}{+covers}
    Will I [asked:need cash for anything once I'm there] or is it all paid for?{+amenity}{+price}{+covers}
    Have I [asked:paid for the video] in that, or do they sell it you after?{+amenity}{+price}{+covers}
    One doubt, [asked:pickup and drop is coming under this amount] only?{+amenity}{+price}{+covers}
    Wonderful, he'll be thrilled, he's wanted to try it since he saw it on the telly. I'm assuming [asked:the 70 sorts out his overalls and licence too], or tell me if not, and I'll pack him a sandwich.{+amenity}{+price}{+covers}{*thanks}
    Is the [asked:touch-up bundled in]?{+amenity}{+price}{+covers}
    Are the [asked:party bags your treat or an upcharge]?{+amenity}{+price}{+covers}
    [asked:Aftercare cream included]?{+amenity}{+price}{+covers}
    Does the quote [asked:go as far as making good the plaster]?{+amenity}{+price}{+covers}
    [asked:Will I be charged if I don't turn up]?{+amenity}{+price}{+forfeit}
    [asked:cost to reschedule]?{+amenity}{+price}{+forfeit}
    thx. if i [asked:cancel tmrw is it free]{+amenity}{+price}{+forfeit}{*thanks}{*hold}
    Keep it as it is, I'm only wondering [asked:what you'd charge if I dropped it]{+hold}{+amenity}{+price}{+forfeit}
    Hypothetically, [asked:how much of the 120 would I see again] if I wimped out?{+amenity}{+price}{+forfeit}{*hold}
    If I get stuck at work and [asked:blow it off, do I get dinged]?{+amenity}{+price}{+forfeit}
    Cancel it please. [asked:Is there a charge]?{+cancel}{*undo}{+amenity}{+price}{+forfeit}
    Can we move it to {day}? [asked:Does that cost extra to do]?{+change}{+amenity}{+price}{+forfeit}
    I do get muddled with dates, dear. [asked:If I forgot altogether would you send me a bill]?{+amenity}{+price}{+forfeit}
    When I [asked:cancel two days before, I become my money back]?{+amenity}{+price}{+forfeit}
    Is it [asked:half or full price for a same day cancellation]?{+amenity}{+price}{+forfeit}
    Does the [asked:deposit roll over if I push it back], or do I pay it twice?{+amenity}{+price}{+forfeit}
    Is there a [asked:grace period before the cancel fee kicks in]?{+amenity}{+price}{+forfeit}
    Thanks, glad it's all included{+thanks}
    Are [asked:directions included in the email]?{+amenity}
    Could you include [note:that he's scared of clippers]{*message}{*change}
    Will I [asked:need a towel] once I'm there?{+amenity}
    Should I [asked:keep it covered] afterwards?{+amenity}
    Is my wife included in that booking?{+recall}
    Throw in a [wanted:[term:beard trim]] too please{+book}{+also}{*change}
    Cancel it please. Charge me if you have to{+cancel}{*undo}
    Can we move it to {day}? I don't mind if there's a fee{+change}
    I do get muddled with dates. [asked:Would you send me a reminder]?{+amenity}
    If I get stuck at work, [asked:can my sister go instead]?{+amenity}
    Is there a [asked:link to cancel] in the text?{+amenity}{*hold}
    Don't worry, I'll turn up!{*thanks}{*affirm}{*bye}
    [asked:When do you take the deposit]?{+amenity}{+price}
    If it comes out the wrong colour [asked:do I get a refund]?{+amenity}{+price}
    [asked:What do you charge if I lose the locker key]?{+amenity}{+price}
- scenes: made changed recalled
  domains: hotel
  turns: |
    Did that [asked:include breakfast]?{+amenity}{+price}{+covers}
    Is [asked:the pool free for guests] or do we pay on top?{+amenity}{+price}{+covers}
    [asked:bedding incl]?{+amenity}{+price}{+covers}
    The [asked:water and snacks in the room are part of the rate], or they count them after?{+amenity}{+price}{+covers}
    So [asked:what's not covered] by the 380?{+amenity}{+price}{+covers}
    Is this booking [asked:non-refundable]?{+amenity}{+price}{+forfeit}
    How long have I got to [asked:cancel before it costs me]?{+amenity}{+price}{+forfeit}{*hold}
    If we came a day late [asked:would we be billed for the night we missed]?{+amenity}{+price}{+forfeit}
    boss might nix the trip. [asked:what are we out] if so{+amenity}{+price}{+forfeit}{*hold}
    For the insurance form, [asked:what portion is irrecoverable if we don't travel]?{+amenity}{+price}{+forfeit}
    What time's [asked:breakfast]?{+amenity}{*hours}
    Could we have [note:extra bedding]{*message}{*change}
    If we're running a day late [asked:should we phone ahead]?{+amenity}
    boss nixed the trip. cancel it{+cancel}{*undo}
    Can the [asked:invoice show the VAT separately]?{+amenity}{*price}
    [asked:How much] would one more night be?{?price}{+price}{*also}
- scenes: made changed recalled
  domains: restaurant
  turns: |
    Does the set price [asked:include dessert]?{+amenity}{+price}{+covers}
    are the [asked:crackers n mince pies in the 45]{+amenity}{+price}{+covers}
    [asked:Do we lose the deposit if we cancel]?{+amenity}{+price}{+forfeit}
    Uncle Ray's a maybe. [asked:Is his share forfeited if he stays home]?{+amenity}{+price}{+forfeit}
    Uncle Ray's pulled out, so {people:seven} now{+change}
    Cancel the cake but keep the table{*message}{*change}
    Please [note:leave the nuts off the top of the dessert]{*message}{*change}
# A cancellation or a change waits for a yes, or is done.
- scenes: cancelling
  domains: business hotel restaurant
  turns: |
    [asked:Will I be charged]?{+amenity}{+price}{+forfeit}{*hold}
    [asked:any fee]?{+amenity}{+price}{+forfeit}{*hold}
    [asked:refund]?{+amenity}{+price}{+forfeit}{*hold}
    [asked:for free]?{+amenity}{+price}{+forfeit}{*hold}
    and [asked:my deposit]?{+amenity}{+price}{+forfeit}{*hold}
    What about [asked:the money I already paid]?{+amenity}{+price}{+forfeit}{*hold}
    Yes please. [asked:Will I get a refund]?{+affirm}{*cancel}{+amenity}{+price}{+forfeit}
    hold on, [asked:is there a penalty]{+hold}{+amenity}{+price}{+forfeit}
    [asked:Cash back or store credit]?{+amenity}{+price}{+forfeit}{*hold}
    [asked:How much you will cut] from my payment?{+amenity}{+price}{+forfeit}{*hold}
    It's only just inside the 24 hours, [asked:can you let me off the fee]?{+amenity}{+price}{+forfeit}{*hold}
    I feel awful, I've been coming to you for years and never once let you down, but the car's in the garage and there's no bus, so [asked:what do I need to pay you for messing you about], and then I'll decide.{+amenity}{+price}{+forfeit}{+hold}
    yeah. [asked:ur not keeping my 30] r u{+affirm}{*cancel}{+amenity}{+price}{+forfeit}
    Not if [asked:you're going to bill me]. Are you?{+hedge}{*hold}{*decline}{+amenity}{+price}{+forfeit}
    Does the [asked:gift card get topped back up]?{+amenity}{+price}{+forfeit}{*hold}
    [asked:is it gona cost me]{+amenity}{+price}{+forfeit}{*hold}
    Yes, no refund needed{+affirm}{*cancel}
    fine, charge me{+affirm}{*cancel}
    Yes, I never paid a deposit anyway{+affirm}{*cancel}
    No, I'm not paying a penalty. Keep it{+decline}{*hold}
    [asked:Will she be told]?{+amenity}{*hold}
    and my other booking?{*recall}{*cancel}{*hold}{*every}
    Yes, sorry for the short notice{+affirm}{*cancel}
    Can I move it instead?{+change}{*decline}{*hold}
    Yes, all of them, this one included{+affirm}{*cancel}{+every}
    Yes. Shame to lose the money but there we are{+affirm}{*cancel}
- scenes: cancelled
  domains: business hotel restaurant
  turns: |
    [asked:When do I get my refund]?{+amenity}{+price}{+forfeit}
    [asked:was there a charge] for that{+amenity}{+price}{+forfeit}
    So [asked:we're square, I don't owe you]?{+amenity}{+price}{+forfeit}
    ok and [asked:the prepayment]?{+amenity}{+price}{+forfeit}
    Thank you. [asked:Nothing will be debited], correct?{+amenity}{+price}{+forfeit}{*thanks}
    Thanks, I'll look out for the refund{+thanks}{*bye}
    [asked:When do I get the confirmation]?{+amenity}
    So it's definitely off?{*recall}
    No fee, what a relief. Bye now{+bye}{*thanks}
    Can I have it back? I cancelled the wrong one{+undo}
- scenes: changing
  domains: business hotel
  turns: |
    [asked:Is there a charge to change it]?{+amenity}{+price}{+forfeit}{*hold}
    [asked:rebooking fee]?{+amenity}{+price}{+forfeit}{*hold}
    yes. [asked:moving it is free] right{+affirm}{*change}{+amenity}{+price}{+forfeit}
    It's the second time I've shifted it. [asked:Do I get penalised] now?{+amenity}{+price}{+forfeit}{*hold}
    For this modification [asked:I must pay something]?{+amenity}{+price}{+forfeit}{*hold}
    Is [asked:parking still included]?{+amenity}{+price}{+covers}{*hold}
    Yes. Does the new price [asked:have the tax in it]?{+affirm}{*change}{+amenity}{+price}{+covers}
    Yes, move it, fee and all{+affirm}{*change}
    Do I [asked:keep the same reference]?{+amenity}{*recall}{*hold}
    It's the second time I've shifted it, sorry. Yes{+affirm}{*change}
    Does my [asked:note carry over]?{+amenity}{*recall}{*hold}
# A question has been answered, or missed.
- scenes: answered told stumped
  domains: business hotel
  turns: |
    yes but [asked:is it included]{+amenity}{+price}{+covers}
    And is that [asked:extra]?{+amenity}{+price}{+covers}
    Good. [asked:Do I pay for it separately]?{+amenity}{+price}{+covers}
    I know you have it, I'm asking if [asked:it's in the price]{+amenity}{+price}{+covers}
    [asked:included or not]{+amenity}{+price}{+covers}
    What about [asked:drinks, are they in the price] too?{+amenity}{+price}{+covers}{*echo}
    No, I don't want to cancel, I'm asking [asked:what it costs if I do]{+hold}{*decline}{+amenity}{+price}{+forfeit}
    [asked:Even if I'm ill, I still pay]?{+amenity}{+price}{+forfeit}
    So if I pull out the night before [asked:I get nothing back]?{+amenity}{+price}{+forfeit}
    i mean [asked:the fee for not showing up]{+amenity}{+price}{+forfeit}
    ok so its included, cool{*affirm}{*thanks}
    Extra? That's a bit mean{*decline}
    I don't care if it's included, I'm asking [asked:whether it's heated]{+amenity}
    48 hours or I lose the deposit, understood{*affirm}{*thanks}
    I'm not asking about fees, just cancel it{+cancel}{*has_booking}
    That covers all my questions, thanks{+thanks}{*bye}
- scenes: messaging
  domains: business
  turns: |
    Tell him [note:I can't make it and I'll pay for the missed session]{+message}{*cancel}{*has_booking}
    Say [note:the refund arrived, thank you]{+message}
    [note:Please include the gate in the job]{+message}
# The town guide.
- scenes: offered answered confirming booked
  domains: train
  turns: |
    Is the [asked:tube across London in the fare]?{+amenity}{+price}{+covers}
    [asked:luggage included]?{+amenity}{+price}{+covers}
    Is that [asked:with the booking fee]?{+amenity}{+price}{+covers}
    Are the tickets [asked:refundable]?{+amenity}{+price}{+forfeit}
    [asked:What's the fee to swap] to another train if my meeting overruns?{+amenity}{+price}{+forfeit}
    if i dont use it [asked:can i claim the fare back]{+amenity}{+price}{+forfeit}
    Does it [asked:get cancelled often]?{+amenity}
    Do the stops [asked:include the airport]?{+amenity}
    If I miss it, [asked:is there a waiting room]?{+amenity}
- scenes: offered answered
  domains: attraction
  turns: |
    Does admission [asked:include the special exhibition]?{+amenity}{+price}{+covers}
    [asked:tower climb extra]?{+amenity}{+price}{+covers}
    If we buy ahead and [asked:don't go, do they refund]?{+amenity}{+price}{+forfeit}
    Does the collection [asked:include any dinosaurs]?{+amenity}
    Is it [asked:under cover]?{+amenity}
    [asked:How much] is entry with the tour included?{?price}{+price}
- scenes: opening elsewhere
  domains: hotel
  turns: |
    Is [asked:breakfast in the room rate] at {name}?{+amenity}{+price}{+covers}
    Would {name} [asked:give me my money back if I cancelled]?{+amenity}{+price}{+forfeit}
    My friend cancelled on me, so book {name} for just {people:one}{+book}
    What's the phone number for {name}? I need to chase a refund{?phone}
# Asked in passing, at any point.
- scenes: site offered checked made
  domains: business
  turns: |
    Is [asked:shipping included]?{+amenity}{+price}{+covers}
    [asked:fitting free with the carpet]?{+amenity}{+price}{+covers}
    Does the grading [asked:come out of the monthly fee] or is it its own thing?{+amenity}{+price}{+covers}
    Are [asked:boxes and tape on you or on me], costwise?{+amenity}{+price}{+covers}
    [asked:How many miles does the hire price allow] before you start adding?{+amenity}{+price}{+covers}
    is the [asked:bloodwork seperate from the exam fee]{+amenity}{+price}{+covers}
    [asked:Nappies and lunch is inside the day price]?{+amenity}{+price}{+covers}
    Is there a [asked:wasted journey charge] if I'm out?{+amenity}{+price}{+forfeit}
    [asked:cancelation costs]?{+amenity}{+price}{+forfeit}
    Do we [asked:pay for the weeks she's off sick]?{+amenity}{+price}{+forfeit}
    If the engagement's broken off, [asked:does the retainer come back to us]?{+amenity}{+price}{+forfeit}
    [asked:How much do you take off me for bottling it]?{+amenity}{+price}{+forfeit}
    What would I [asked:be liable for if I withdrew] a fortnight before?{+amenity}{+price}{+forfeit}
    if i cant be bothered on the day [asked:is that money just gone]{+amenity}{+price}{+forfeit}
    Can I [asked:postpone and not pay again]?{+amenity}{+price}{+forfeit}
    Are the [asked:boxes left with me] or taken away?{+amenity}
    Are big dogs [asked:kept separate] from the little ones?{+amenity}
    Do the instructions [asked:come with pictures]?{+amenity}
    Is there [asked:parking inside the gates]?{+amenity}
    Will I [asked:get my own tray back]?{+amenity}
    Do I need to [asked:phone in if she's off sick]?{+amenity}
    Can I [asked:back out onto the road] or is there room to turn?{+amenity}
    If I'm out, [asked:can you leave it with a neighbour]?{+amenity}
    Is there [asked:money off if I bring a friend]?{+amenity}{+price}
    Do you [asked:charge interest on instalments]?{+amenity}{+price}
