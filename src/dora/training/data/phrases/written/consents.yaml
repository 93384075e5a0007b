# Wrong phone numbers, dropped orders, questions of room, yeses and noes with a tail, and customers' names, each beside its lookalikes; model-written and model-labelled.
# Their own number is wrong.
- scenes: confirming
  domains: restaurant hotel business
  turns: |
    my [asked:number]'s wrong{+mistyped}{+reopen}{*change}{*decline}
    That isn't my [asked:mobile].{+mistyped}{+reopen}{*change}{*decline}
    fat thumbs, sorry. [phone:07700 900364]{+mistyped}{*change}{*decline}
    You'd be ringing a total stranger on that. I'm [phone:07700 900518].{+mistyped}{*change}{*decline}
    There's a [asked:digit] missing from the end{+mistyped}{+reopen}{*change}{*decline}
    Wrong area code, my bad. [phone:312-555-0164]{+mistyped}{*change}{*decline}
    Excuse me, the [asked:telephone] I have write is not good{+mistyped}{+reopen}{*change}{*decline}
    Oh dear, I've given you the one from our old house. We are [phone:01632 960733] now.{+mistyped}{*change}{*decline}
    the [asked:phone] should end 52 not 25{+mistyped}{+reopen}{*change}{*decline}
    Day and time are spot on, but you won't reach me on that. It ought to be [phone:07700 900281].{+mistyped}{*change}{*decline}{*affirm}
    one too many zeros in my [asked:cell] lol{+mistyped}{+reopen}{*change}{*decline}
    No, [phone:07700 900946]. I had the last two back to front.{+mistyped}{*change}{*decline}
    Autofill has put in a [asked:number] I haven't had for years{+mistyped}{+reopen}{*change}{*decline}
    Hold up, that line's been disconnected. Use [phone:555-0193]{+mistyped}{*change}{*decline}
    I appear to have transposed two figures in my [asked:contact number]. May I give it again?{+mistyped}{+reopen}{*change}{*decline}
    nooo thats my exs number why did i type that, mines [phone:07700900157]{+mistyped}{*change}{*decline}
    It's not 900411, it's [phone:07700 900477]{+mistyped}{*change}{*decline}
    Can I redo the [asked:phone] bit? I botched it{+mistyped}{+reopen}{*change}{*decline}
    Name's right, [asked:number] isn't.{+mistyped}{+reopen}{*change}{*decline}
    Sorry, I put a 6 where there should be a 9: [phone:01632 960859]{+mistyped}{*change}{*decline}
    The [asked:number of guests] is wrong{+reopen}{*change}{*decline}
    wrong number, there's {people} of us{*change}{*decline}
    I mistyped the date, it should say {day}{*change}{*decline}
    fat thumbs, my surname is [person:Hargreaves]{*change}{*decline}
    There's a letter missing from my email. [email:rosalind.tay@example.com]{*change}{*decline}
    Yes, that's my number, all correct{+affirm}{*book}
    I thought I'd got a digit wrong but no, it's fine. Go ahead.{+affirm}{*book}
    Nothing wrong with the phone number, it's the [asked:day] that's out{+reopen}{*change}{*decline}
    What's [asked:your number], in case I get lost?{?phone}
    Yes. That's a landline, mind, so [note:don't send texts].{+affirm}{*book}
    I hit the 3 instead of the 2, we're only {people:two}{*change}{*decline}
- scenes: made changed recalled
  domains: restaurant hotel business
  turns: |
    ah crap, just noticed my [asked:number] has a typo in it{+mistyped}{+reopen}{*change}
    No wonder the text never came, you've got me a digit out. It's [phone:07700 900605].{+mistyped}{+change}
    I gave you my [asked:mobile] from memory and my memory was wrong{+mistyped}{+reopen}{*change}
    Please correct the telephone to [phone:01632 960342], I misread my own handwriting.{+mistyped}{+change}
    Shoot, I gave y'all the fax. My cell is [phone:615-555-0129]{+mistyped}{+change}
    The [asked:phone] on this booking is not mine, I don't know whose is it{+mistyped}{+reopen}{*change}
    thanks! oh wait, should of been [phone:07700 900834] not 843{+mistyped}{+change}{*thanks}
    My daughter has looked over my shoulder and says that is not my [asked:number] at all.{+mistyped}{+reopen}{*change}
    I forget the country code before, correct is [phone:+44 7700 900726]{+mistyped}{+change}
    If you ring that you'll get a takeaway in Hull. I meant [phone:01632 960471]{+mistyped}{+change}
    Don't cancel anything, I only need to fix the [asked:contact number] I gave{+mistyped}{+reopen}{*change}{*hold}
    gave u the wrong digits, [phone:07700 900093]{+mistyped}{+change}
    I gave you the wrong numbers, we're actually {people}{+change}
    The [asked:number] on your website doesn't connect. Is there another?{?phone}
    Sorry, what was the [asked:booking number] again? I copied it down wrong{?reference}{*recall}
    Which phone number have you got for me?{+recall}{*mistyped}
    If I don't pick up, [note:try the office and ask for accounts]{*change}{*message}
    typo in my name, its [person:Kathryn Oyelaran]{+change}
    My phone's playing up so I may not see the text. Thanks anyway, see you then{+thanks}{+bye}
    I typed the wrong day, it's meant to be {day}{+change}
- scenes: noted naming
  domains: restaurant hotel business
  turns: |
    hang on that number was wrong, [phone:07700 900248]{+mistyped}{*change}
    Ignore the one I just sent, I dropped a 7. [phone:07700 900775]{+mistyped}{*change}
    I've told you my [asked:phone number] wrong, haven't I{+mistyped}{+reopen}{*change}
    Correction: [phone:555-0116], not 0161{+mistyped}{*change}
    They won't get me on that, I muddled it with my husband's. Mine is [phone:01632 960687].{+mistyped}{*change}
    oops pressed send before i finished the number, [phone:07700 900539]{+mistyped}{*change}
    Sorry, my mobile I give you has mistake. Again please: [phone:07700 900862]{+mistyped}{*change}
    wait i think i messed up my [asked:cell]{+mistyped}{+reopen}{*change}
    Could I have [asked:your number] as well, in case nobody rings?{?phone}
    I've put the wrong number of people, sorry, it's {people}{*change}
    That's the right number, I've just checked it against my bill{*affirm}
- scenes: site told
  domains: restaurant hotel business
  turns: |
    I booked this morning and put my [asked:phone number] in wrong{+mistyped}{+has_booking}{+reopen}{*change}
    Booking [reference:<code>] has a bad contact number on it, should be [phone:07700 900315]{+mistyped}{+has_booking}{+change}
    Hello, my confirmation shows a [asked:mobile] that isn't mine{+mistyped}{+has_booking}{+reopen}{*change}{*greet}
    It's [person:<first-name> <surname>]. When I reserved I was one figure out on my telephone, which is really [phone:01632 960926].{+mistyped}{+has_booking}{+change}
    pretty sure i fumbled my cell when i made the reservation, its [phone:503-555-0171]{+mistyped}{+has_booking}{+change}
    You've been trying to ring me about my booking but I gave you duff digits. [phone:07700 900458]{+mistyped}{+has_booking}{+change}
    In my reservation is error in the [asked:telephone], how I can repair?{+mistyped}{+has_booking}{+reopen}{*change}
    My son made the booking and got my number muddled. It's [phone:01632 960053], dear.{+mistyped}{+has_booking}{+change}
    I think Google has the wrong [asked:phone number] for you, what is it?{?phone}
    Sorry, wrong number, I was after the chemist{*offtopic}{*bye}
    I booked for the wrong [asked:number of people]{+has_booking}{+reopen}{*change}
    I keep dialling and it says not recognised. [asked:What do I ring]?{?phone}
    I put the wrong email on my booking, it's [email:d.farrow@example.org]{+has_booking}{+change}
    Tell them the door number I gave is wrong, we're at 41 and not 14{+message}{*has_booking}{*change}
- scenes: finding
  domains: restaurant hotel business
  turns: |
    sorry i got a digit wrong, the reference is [reference:<code>]{*has_booking}
    Try my phone number instead, [phone:07700 900691]{*has_booking}
    That'll be because I copied the booking number wrong. [reference:<code>]{*has_booking}
    You won't find it, I mistyped my mobile just now. It's [phone:07700 900137].{+mistyped}{*has_booking}{*change}
- scenes: phoning
  domains: restaurant hotel business
  turns: |
    I always get it wrong so I'm reading it off the screen: [phone:07700 900984]{*book}{*affirm}
    It's a new one, [phone:555-0108]{*book}{*affirm}
    [phone:01632 960265], and I've checked it twice for mistakes{*book}{*affirm}
# The whole order is dropped when a name is asked for.
- scenes: naming naming phoning
  domains: restaurant hotel business
  turns: |
    leave it then{+hold}{+decline}
    Oh, I didn't realise this was booking it. No, thanks anyway.{+hold}{+decline}{*thanks}{*bye}
    thanks anyway{+hold}{+decline}{*thanks}{*bye}
    Actually we'll give it a miss{+hold}{+decline}
    Do you know, I don't think I'll bother after all.{+hold}{+decline}
    nah im out, its more than i wanted to spend{+hold}{+decline}
    Sorry, my wife's just told me we're away on Saturday. No booking.{+hold}{+decline}
    I'm gonna pass, but I appreciate it{+hold}{+decline}{*thanks}{*bye}
    No need for a name, I'm not going ahead{+hold}{+decline}
    Excuse me, I don't want reserve any more{+hold}{+decline}
    If I can't do it without a name then I won't do it at all{+hold}{+decline}
    We shall leave it there, I think. Thank you for your trouble.{+hold}{+decline}{*thanks}{*bye}
    mate's just got us in somewhere else, cheers tho{+hold}{+decline}{*thanks}{*bye}
    It was really Friday we wanted, so no, let it go{+hold}{+decline}
    Not this time, thanks{+hold}{+decline}{*thanks}
    on second thoughts no, ill ring round a bit more{+hold}{+decline}{*bye}
    Ah, it's too much faff. Another day.{+hold}{+decline}{*bye}
    Count us out, sorry, the sitter just canceled{+hold}{+decline}
    I was only curious whether you had space. I don't want it.{+hold}{+decline}
    no ta, changed me mind{+hold}{+decline}{*thanks}
# Only the name is refused.
- scenes: naming
  domains: restaurant hotel business
  turns: |
    I'd rather not say{+decline}
    not giving my name{+decline}
    I prefer to stay anonymous, thanks{+decline}{*thanks}
    No name, just book it{+decline}{*book}
    That's private.{+decline}
    Can we skip the name? I still want the booking{+decline}{*book}
    Leave the name blank please{+decline}{*book}
    I don't give my name to computers, dear, but I do want to come.{+decline}{*book}
    id sooner tell them when i get there{+decline}{*book}
    Never mind who I am, just put it through{+decline}{*book}
    My name I don't like to write in internet{+decline}
    none of your business lol{+decline}
    I'm not comfortable sharing that here, thank you all the same{+decline}{*thanks}
    Forget the name part, the rest is fine{+decline}{*book}
    You don't need to know that{+decline}
    I would prefer to withhold it, if it's all the same to you.{+decline}
    Leave my name off it, it's a surprise{+decline}{*book}
    Nope, no names. Keep the slot though{+decline}{*book}
    Leave it in the name of [person:Ashworth], then{*book}{*affirm}
    Anyway, thanks, it's [person:Corinne Baptiste]{*book}{*affirm}{*thanks}
    I'd rather not give my surname. [person:Jules].{*book}{*decline}
# The order is dropped after a refusal.
- scenes: refused retimed retimed
  domains: restaurant hotel business
  turns: |
    It had to be Easter{+hold}{+decline}
    ok leave it then{+hold}{+decline}
    Thanks anyway.{+hold}{+decline}{*thanks}{*bye}
    No, it was Saturday or nothing, that's her actual birthday{+hold}{+decline}
    Shame. We fly home on Tuesday so that's no use. Thanks for looking{+hold}{+decline}{*thanks}{*bye}
    nah it was only worth it for the 14th{+hold}{+decline}
    If Friday's gone there's no point, never mind{+hold}{+decline}
    Oh, what a pity. It was Mothering Sunday we'd set our hearts on. We shall manage at home.{+hold}{+decline}{*bye}
    Darn, it needed to be Thanksgiving weekend. I'll try someplace else{+hold}{+decline}{*bye}
    Only Monday is possible for me, so I must leave it. Thank you{+hold}{+decline}{*thanks}{*bye}
    tomorrow was the whole point lol, dw about it{+hold}{+decline}{*bye}
    It was for New Year's Eve specifically, so we'll pass{+hold}{+decline}
    No good, half term's over by then. Cheers for trying{+hold}{+decline}{*thanks}{*bye}
    Well, that's that, then. Can't move a wedding.{+hold}{+decline}
    I needed it tonight. I'll look elsewhere{+hold}{+decline}{*bye}
    Alas, the 3rd of May was the only date we could all manage. Do not trouble further.{+hold}{+decline}{*bye}
    ah well, worth a try{+hold}{+decline}{*bye}
    Valentine's or not at all, I'm afraid{+hold}{+decline}
    Sunday's the one day I'm not working so I'll have to skip it{+hold}{+decline}
    We wanted the bank holiday, really. Maybe next year!{+hold}{+decline}{*bye}
    in that case dont worry, it was thursday i was after{+hold}{+decline}
    It had to be Easter, but go on, {day} will do{*book}{*affirm}{*change}
    Leave Friday then. Have you got {day:Saturday}?{+availability}{*decline}{*change}
    Thanks anyway, but is there anything on {day}?{+availability}{*decline}{*thanks}{*change}
    It has to be a weekend, so try {day:Sunday}{*availability}{*book}{*decline}{*change}
    leave it till {day} then{*book}{*change}{*decline}{*affirm}
    Shame, I'd wanted Tuesday. Never mind, I'll take what you've offered{+affirm}{*book}
    Oh well, can't be helped. Book {day} instead.{+book}{*change}{*decline}{*affirm}
- scenes: refused retimed
  domains: restaurant business
  turns: |
    No, it had to be seven, the show starts at half eight. Leave it.{+hold}{+decline}
    lunchtime or nothing for me, thanks anyway{+hold}{+decline}{*thanks}{*bye}
    I could only have done 9am. No matter.{+hold}{+decline}
    It was Saturday at two or bust. Appreciate you checking{+hold}{+decline}{*thanks}{*bye}
    Not six then. What about {time:eight}?{+availability}{*decline}{*change}
    I'd hoped for noon, but {time} is fine, thanks{*book}{*affirm}{*thanks}
# Asking whether there is a table, beside ordering one politely.
- scenes: site site told
  domains: restaurant
  turns: |
    Is there a table for {people:four} on {day:Friday}?{+availability}
    do you have a table for {people} {day}{+availability}
    Have you got a table for {people} at {time} on {day}?{+availability}
    Hi, is there a table free {day:tonight} for {people:two}?{+availability}{*greet}
    have u got a table {day} {time} for {people}{+availability}
    Do you have a table for {people} on {day} at {time}, please?{+availability}
    Good evening. Have you a table for {people:my wife and myself} on {day}?{+availability}{*greet}
    Do you guys have anything for a party of {people:six} {day} around {time}?{+availability}
    Please, there is table for {people} persons on {day}?{+availability}
    is there space for {people} at {time}{+availability}
    My parents are down for the weekend. Have you got a table for {people:three} on {day:Saturday} at {time:7.30}?{+availability}
    got a table for {people} {day}?{+availability}
    Would there be a table for {people} on {day}, do you know?{+availability}
    Do you happen to have a table at {time} for {people}?{+availability}
    Is there still a table going for {day} [time:lunchtime]? We're {people}.{+availability}
    any tables {day} for {people}{+availability}
    Have you got room for {people:two adults and two kids} {day} at {time}?{+availability}
    I wonder whether you have a table for {people:one} on {day}.{+availability}
    hiya do you have a table for {people:8} on {day:the 21st} its for a birthday{+availability}{*greet}
    You have free table {day:tomorrow} at {time}? We are {people}{+availability}
    Is there a table for {people} at {time}, or are you full?{+availability}
    Do y'all have a table open {day} at {time}{+availability}
    Have you got anything for {people} on {day} [time:evening]?{+availability}
    Long shot, but is there a table for {people} {day:this Saturday}?{+availability}
    Is a table for {people} available on {day} at {time}?{+availability}
    We're {people}. Do you have a table {day}?{+availability}
    {day} at {time}, is there a table for {people}?{+availability}
    Have you got a table for {people} on {day}, and is there [asked:parking]?{+availability}{?parking}
    Do you have a table for {people} at {time}? And [asked:how much] is the set menu?{+availability}{?pricerange}{+price}
    is there a table for {people} at {time} or failing that [fallback:[time:half eight]]{+availability}
    Could I book a table for {people:four} on {day:Friday}, please?{+book}
    May we have a table for {people} on {day} at {time}?{+book}
    Would you reserve us a table for {people} at {time}?{+book}
    I'd love a table for {people} on {day}, if you'd be so kind{+book}
    can i book a table {day} {time} for {people} pls{+book}
    Would you mind putting {people} of us down for {day}?{+book}
    Could you keep a table for {people:my wife and myself} on {day}? Thank you so much.{+book}{*thanks}
    I'd like to go ahead and reserve for a party of {people:six}, {day} at {time}{+book}
    Please, I would like one table for {people} persons on {day}{+book}
    Do you think you could book us in for {time} on {day}? We're {people}.{+book}
    I should be grateful if you would set aside a table for {people} on {day}.{+book}
    We'll have a table for {people} at {time}, thanks{+book}{*thanks}
    hiya could u pop us in for {day} at {time}, {people} of us{+book}{*greet}
    Can I make a reservation for {people} {day:tonight}, please?{+book}
    Be a love and save us a table for {people} on {day}{+book}
    Might I reserve a table for {people:one} at {time}?{+book}
    There is a birthday on {day}, so please book a table for {people}{+book}
    Do you have a pen? Table for {people}, {day}, {time}, please.{+book}
    Have you got a table booked for [person:<surname>] on [was:{~day}]?{+has_booking}{+recall}
    Is there a table [asked:with room for a wheelchair]?{+amenity}{*among}
    Do you have [asked:tables outside]?{+amenity}
- scenes: site told
  domains: hotel
  turns: |
    Is there a room for {people} on {day}?{+availability}
    do you have a room {day} for {stay} nights{+availability}
    Have you got a [wanted:[term:twin]] for {stay} nights from {day}, please?{+availability}
    You have some room free for {people:me and my son} {day}?{+availability}
    Could you reserve me a room on {day} for {stay} nights, please?{+book}
    May I book the [wanted:[term:attic double]] for {people} from {day}?{+book}
    Would you kindly put us down for {stay} nights from {day}?{+book}
- scenes: site told
  domains: business
  turns: |
    Is there a [wanted:[term:badminton court]] on {day} at {time}?{+availability}
    have you got a slot for a [wanted:[term:beard trim]] {day}{+availability}
    Do you have an appointment {day} [time:morning] for an [wanted:[term:eye test]]?{+availability}
    Do you have a [wanted:[term:pool table]] for {people} at {time}?{+availability}
    Have you got {people:two} places on the [wanted:[term:sushi class]] on {day}, please?{+availability}
    Could I please book a [wanted:[term:badminton court]] for {day} at {time}?{+book}
    Would you be able to put me down for a [wanted:[term:flu jab]] on {day}? Thanks{+book}{*thanks}
    May I have the {time} on {day} for a [wanted:[term:pedicure]], please{+book}
# A yes with an apology or thanks, beside a yes with a condition.
- scenes: confirming confirming checked
  domains: restaurant hotel business
  turns: |
    Yes. Sorry for all the questions!{+affirm}{*book}
    yes sorry{+affirm}{*book}
    Yes please, and apologies for being so slow{+affirm}{*book}
    yep. thanks for putting up with me{+affirm}{*book}{*thanks}
    Yes, and I'm sorry I snapped just now.{+affirm}{*book}
    Yes. Forgive my spelling, I haven't my glasses.{+affirm}{*book}
    Yeah, sorry, I should've said that the first time{+affirm}{*book}
    Yes, thank you. Sorry my English.{+affirm}{*book}{*thanks}
    Sure thing, and thanks a bunch for working that out{+affirm}{*book}{*thanks}
    Correct. I do apologise for the muddle over the dates.{+affirm}{*book}
    yes ta, soz for the essay{+affirm}{*book}{*thanks}
    Yes, but sorry for leaving it so late{+affirm}{*book}
    Go ahead, and sorry if I've been a pain{+affirm}{*book}
    Yes. I can't thank you enough, I was getting desperate.{+affirm}{*book}{*thanks}
    That's right. My fault entirely for the confusion{+affirm}{*book}
    Yes please. Sorry, I know I changed my mind about five times{+affirm}{*book}
    ok yes. thank u so much, ur a star{+affirm}{*book}{*thanks}
    Yes, with many thanks, and my regrets for keeping you.{+affirm}{*book}{*thanks}
    Yup. Didn't mean to leave you hanging, my bad{+affirm}{*book}
    Yes, though I feel bad for taking up your whole afternoon{+affirm}{*book}
    Yes. Sorry, but only if there's a [asked:ramp].{+affirm}{+hedge}{*book}{+amenity}
    yes thanks, as long as i can [asked:pay on the day]{+affirm}{+hedge}{*book}{+amenity}{*thanks}{*price}
    Yes please, provided the [asked:price] doesn't go up{+affirm}{+hedge}{*book}{?price}{+price}
    Yep, sorry to be fussy, assuming [asked:the dog can come]{+affirm}{+hedge}{*book}{+amenity}
    Yes, if I can [asked:cancel without paying]{+affirm}{+hedge}{*book}{+amenity}{+price}{+forfeit}
    Yes and thank you, but it does depend on there being [asked:parking]{+affirm}{+hedge}{*book}{?parking}{*thanks}
    Yes, only if is not necessary [asked:deposit], sorry{+affirm}{+hedge}{*book}{+amenity}{+price}
    Sure, unless you're [asked:cash only]{+affirm}{+hedge}{*book}{+amenity}
    Yes, with apologies, on condition that my mother need not [asked:climb any stairs].{+affirm}{+hedge}{*book}{+amenity}
    yeah so long as my shift doesnt change{+affirm}{+hedge}{*book}{*hold}
    Yes. I hate to ask, but it's no use unless you've a [asked:hearing loop]{+affirm}{+hedge}{*book}{+amenity}
    Thanks, yes, supposing my [asked:gift card] is still good{+affirm}{+hedge}{*book}{+amenity}{*thanks}
    Yes, if that [asked:includes the tax]{+affirm}{+hedge}{*book}{+amenity}{+price}{+covers}
- scenes: changing
  domains: restaurant hotel business
  turns: |
    Yes. Sorry to muck you about.{+affirm}{*change}
    yes pls, sorry again{+affirm}{*change}
    Yes, and thank you for being so flexible{+affirm}{*change}{*thanks}
    Yeah. My mistake, I read the rota upside down{+affirm}{*change}
    Please do. I'm ever so sorry to be a bother.{+affirm}{*change}
    Yes, excuse me for so many changes{+affirm}{*change}
    Yes ma'am, and I apologize for the short notice{+affirm}{*change}
    yep, thanks, lifesaver{+affirm}{*change}{*thanks}
    Yes, sorry, as long as it's no [asked:dearer]{+affirm}{+hedge}{*change}{?price}{+price}{*amenity}
    yes if i keep my [asked:discount]{+affirm}{+hedge}{*change}{+amenity}{+price}
    Thank you, yes, provided my note about the allergy goes with it{+affirm}{+hedge}{*change}{*thanks}
    Yeah, but only if we won't be [asked:charged for moving it]{+affirm}{+hedge}{*change}{+amenity}{+price}{+forfeit}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    Yes. So sorry.{+affirm}{*cancel}
    yes, sorry for the hassle{+affirm}{*cancel}
    Yes please. Apologies to whoever was expecting us.{+affirm}{*cancel}{*message}
    Yes, thanks for being so nice about it{+affirm}{*cancel}{*thanks}
    Yeah. Really sorry to let you down, the baby's been up all night{+affirm}{*cancel}
    Yes, and I do beg your pardon for the inconvenience.{+affirm}{*cancel}
    yes thank you and sorry, next time i will come for sure{+affirm}{*cancel}{*thanks}
    Yep. Hate to do it to you guys{+affirm}{*cancel}
    Yes, thanks anyway{+affirm}{*cancel}{*thanks}
    Yes. Sorry, that's only if the [asked:deposit is returned].{+affirm}{+hedge}{*cancel}{+amenity}{+price}{+forfeit}
    yes so long as it [asked:costs me nothing]{+affirm}{+hedge}{*cancel}{+amenity}{+price}{+forfeit}
    Yes thanks, assuming my sister's booking isn't touched{+affirm}{+hedge}{*cancel}{*thanks}{*has_booking}
    Regretfully yes, provided I may [asked:rebook later in the year].{+affirm}{+hedge}{*cancel}{+amenity}
- scenes: retimed
  domains: restaurant business
  turns: |
    Yes, that'll do. Sorry to be so picky{+affirm}{*book}
    yeah great, thanks for finding something{+affirm}{*book}{*thanks}
    Yes please, and I'm sorry I grumbled.{+affirm}{*book}
    Yes thanks, if we'll be done before the last train{+affirm}{+hedge}{*book}{*thanks}
    ok yes, sorry, but only if i can get a lift{+affirm}{+hedge}{*book}{*hold}
# A yes that stands alone, and then a question about something else.
- scenes: confirming confirming checked
  domains: restaurant hotel business
  turns: |
    Yes. Is there a [asked:cash machine] near you?{+affirm}{*book}{+amenity}
    Yes please. What time do you [asked:open] on [*day:Sundays]?{+affirm}{*book}{?openhours}{+hours}
    yep. do u sell [asked:gift cards]{+affirm}{*book}{+amenity}
    Go ahead. Which [asked:bus] goes past?{+affirm}{*book}{+amenity}
    That's right. Do you still have [asked:the old ginger cat]?{+affirm}{*book}{+amenity}
    Yes! Where can I [asked:leave my bike]?{+affirm}{*book}{+amenity}
    Confirm. What is your [asked:address] please?{+affirm}{*book}{?address}
    Sure. Do you guys [asked:validate parking]?{+affirm}{*book}{?parking}{*amenity}{*price}
    Yes, thank you. Might I ask whether you are [asked:under new management]?{+affirm}{*book}{+amenity}{*thanks}
    yeah. is there a [asked:student discount]{+affirm}{*book}{+amenity}{+price}
    Perfect. If I come by train, [asked:how far is the station]?{+affirm}{*book}{+amenity}
    Yes. But tell me, is the [asked:high street still closed to cars]?{+affirm}{*book}{+amenity}
    Book it. Have you got a [asked:phone number] I can give my mum?{+affirm}{+book}{?phone}
    Yes. What's the weather meant to be doing?{+affirm}{*book}{*offtopic}
    OK. Are you [asked:shut] on [*day:bank holidays], generally?{+affirm}{*book}{?openhours}{+hours}
    Yes is correct. You have [asked:toilet for disabled]?{+affirm}{*book}{+amenity}
    Aye. Would we [asked:lose anything if we had to call off]?{+affirm}{*book}{+amenity}{+price}{+forfeit}
    Lovely, yes. Can you [asked:get a signal] out there?{+affirm}{*book}{+amenity}
    Is there a [asked:cash machine] near you? I'll say yes once I know.{+amenity}{*hold}{*hedge}
    Yes, if there's a [asked:bus] that goes past. Is there?{+affirm}{+hedge}{*book}{+amenity}
    Before I answer, where could I [asked:leave my bike]?{+amenity}{*hold}
    Yes or no, do you [asked:take Amex]?{+amenity}
    Maybe. Is there a [asked:student discount]?{+amenity}{+price}{*hold}
    Is it right that you've [asked:moved premises]?{+amenity}{*hold}
- scenes: confirming checked
  domains: business
  turns: |
    Yes. Do you also [asked:sharpen garden shears]?{+affirm}{*book}{+amenity}{+offers}
    yes pls. [asked:how much] is a [wanted:[term:lash tint]] these days{+affirm}{*book}{?price}{+price}
    That's fine. [asked:Who takes] the [*day:Saturday] class, out of interest?{+affirm}{*book}{+amenity}{+staff}
    Yes. My youngest is [age:five], is she [asked:[age:old enough] for lessons] yet?{+affirm}{*book}{+amenity}
    Yup. Do you sell [asked:the shampoo you use]?{+affirm}{*book}{+amenity}
- scenes: confirming checked
  domains: restaurant
  turns: |
    Yes. Do you do [asked:takeaway] as well?{+affirm}{*book}{+amenity}{*offers}
    yes please. is the [asked:quiz] still on [*day:tuesdays]{+affirm}{*book}{+amenity}{+hours}
    Great, do it. Is the [asked:rhubarb crumble] back on the menu?{+affirm}{*book}{+amenity}
- scenes: confirming checked
  domains: hotel
  turns: |
    Yes. Is there a [asked:decent pub in the village]?{+affirm}{*book}{+amenity}
    Yes please. For another time, which rooms [asked:take dogs]?{+affirm}{*book}{+amenity}{+among}
    yes. does that [asked:include breakfast]{+affirm}{*book}{+amenity}{+price}{+covers}
- scenes: changing cancelling
  domains: restaurant hotel business
  turns: |
    Yes. Are you [asked:open] in [*day:January]?{+affirm}{?openhours}{+hours}
    yes do. can i buy a [asked:voucher] online{+affirm}{+amenity}
    Please. Do you have a [asked:mailing list]?{+affirm}{+amenity}
    Yeah, go ahead. What's the [asked:zip code] there?{+affirm}{?address}
    Yes. Is there a [asked:lost property box], by the way?{+affirm}{+amenity}
    First tell me, will I [asked:get an email about it]?{+amenity}{*hold}
# Asking whether it is off, beside wanting it back or wanting it off.
- scenes: cancelled cancelled undone
  domains: restaurant hotel business
  turns: |
    so is it off?{+recall}
    So that's gone now, yes?{+recall}
    Has that actually cancelled it?{+recall}
    is it off or not{+recall}
    Just to be sure, you're not expecting us any more?{+recall}
    So I don't have a booking now, right?{+recall}
    Am I to understand that it has been struck out?{+recall}
    did that work{+recall}
    It is cancel now or I must do something more?{+recall}
    We're off the books, then?{+recall}
    wait so is it still on or{+recall}
    Sorry, I'm easily muddled. Am I coming or aren't I?{+recall}
    so thats it, all called off?{+recall}
    Can you confirm it's no longer in the diary?{+recall}
    Nobody will be sat waiting for me, will they?{+recall}
    Did the cancellation go through OK?{+recall}
    Is it undone, then?{+recall}
    You've taken it out, have you?{+recall}
    So where does that leave my booking?{+recall}
    and thats definitely scrapped yeah{+recall}
- scenes: cancelled
  domains: restaurant hotel business
  turns: |
    It's off? No, I wanted to keep it!{+undo}
    can you put it back on{+undo}{*book}
    Is it too late to have it back?{+undo}{*book}
    Could you take that cancellation off again? We can come after all.{+undo}{*book}
    why is it off, i never said cancel. restore it{+undo}
    Please, I cancel by mistake, make it again like before{+undo}{*book}
    Scratch that, the trip's back on{+undo}{*book}
    Good, so it's off. Thanks.{+thanks}{*recall}{*bye}
    Now it's off, do I [asked:get my money back]?{+amenity}{+price}{+forfeit}
- scenes: changed made
  domains: restaurant hotel business
  turns: |
    So is the old one off?{+recall}
    so it's on, yes?{+recall}
    That hasn't cancelled it, has it?{+recall}
    Has it gone back to how it was, or is it the new day?{+recall}
    am i booked or not{+recall}
    Put it back to how it was, would you{+undo}{*change}{*cancel}
    It's off, sorry, she's just dumped me{+cancel}{*undo}
    Can you call it off?{+cancel}{*undo}
- scenes: site
  domains: restaurant hotel business
  turns: |
    I asked to cancel last night and heard nothing. So is it off?{+has_booking}{+recall}
    My husband says he rang to cancel [reference:<code>]. Did he?{+has_booking}{+recall}
    is my [was:{~day}] booking off or still on{+has_booking}{+recall}
    [was:{~day}] is off I'm afraid, please take us out of the book{+has_booking}{+cancel}
# Altering a booking, beside altering a thing.
- scenes: site site told
  domains: restaurant hotel business
  turns: |
    I need to amend my booking{+has_booking}{+change}
    can i alter my booking{+has_booking}{+change}
    I'd like to make an amendment to a reservation, please.{+has_booking}{+change}
    amend booking{+has_booking}{+change}
    Could you alter our booking to {day}?{+has_booking}{+change}
    I wish to make a small alteration to booking [reference:<code>].{+has_booking}{+change}
    Hi, I gotta modify my reservation{+has_booking}{+change}{*greet}
    Please amend the booking under [person:<surname>] to {people} people{+has_booking}{+change}
    Is possible to alter the reserve I make yesterday?{+has_booking}{+change}
    booking needs amending, its the [was:{~day}] one{+has_booking}{+change}
    Would it be a nuisance to have my booking altered? The hospital's changed my date.{+has_booking}{+change}
    I want my reservation amended to {day} instead of [was:{~day}]{+has_booking}{+change}
    need to tweak what i booked{+has_booking}{+change}
    Can you adjust my booking for me{+has_booking}{+change}
    I'd like to revise the arrangements I made for [was:{~day}].{+has_booking}{+change}
    ammend my bookin pls{+has_booking}{+change}
    We've booked for [was:{~day}] and need it altering to {day}, love{+has_booking}{+change}
    Kindly amend my existing reservation, same booking, only the date to be {day}.{+has_booking}{+change}
    If I book now, can it be [asked:amended later]?{+amenity}{*hold}
    Is there a [asked:charge for amending a booking]?{+amenity}{+price}{+forfeit}{*has_booking}
- scenes: made recalled
  domains: restaurant business
  turns: |
    amend that to {time} please{+change}
    Could I alter it slightly?{+change}
    Alter the day to {day} but keep the hour{+change}{+same_time}
    I'll have to amend that, my brother's joining us so [shift:one more]{+change}{+join}
    No amendments, that's all as it should be{*affirm}{*decline}{*thanks}
- scenes: site site told
  domains: business
  turns: |
    Can you [wanted:alter my coat]?{+offers}{*book}{*amenity}
    can you [wanted:alter my coat] on {day}{+book}{*availability}
    I need [wanted:my bridesmaid dress altered], could I come {day} at {time}?{+book}{*availability}
    do you [asked:alter leather jackets]{+amenity}{+offers}
    I'd like to book in to [wanted:have my curtains altered]{+book}
    [asked:How much] to [wanted:alter my trousers]?{?price}{+price}
    I've shrunk since the operation and want [wanted:my good suit altering]. Put me down for {day}.{+book}
    I need an appointment to [wanted:amend my will]{+book}
    Can somebody [wanted:amend our lease] for us? {day} would suit.{+book}{*availability}
    Book me an [wanted:[term:alterations fitting]] at {time}{+book}
    Please, I want [wanted:change the zip of my jacket], I can come {day}{+book}
    need to [wanted:change my tyres] {day}{+book}
    Could you [wanted:adjust my glasses] if I book for {time}?{+book}{*availability}{*hedge}
    Do you guys [asked:amend prior year tax returns]?{+amenity}{+offers}
    I want to [wanted:get my ring resized], have you anything {day}?{+availability}
    [asked:How long] does it take to [wanted:alter a kilt]?{?duration}
    Is [asked:altering a vintage frock] something you take on?{+amenity}{+offers}
    wanna [wanted:change my hair colour], book me {day}{+book}
    I'd like someone to come and [wanted:move my piano] on {day}{+book}
    Can you alter my appointment?{+has_booking}{+change}
    I'm bringing my coat in on [was:{~day}], can you alter that to {day}?{+has_booking}{+change}
    need to amend my [wanted:[term:alterations]] appointment to {time}{+has_booking}{+change}
    Could I alter the time of my [wanted:[term:suit fitting]]?{+has_booking}{+change}
    I'm booked to see you about my will and must amend the date.{+has_booking}{+change}
    can you alter my lesson to {day}, ive got an exam{+has_booking}{+change}
# A no, and then a real question.
- scenes: checked checked confirming
  domains: restaurant hotel business
  turns: |
    Not yet. What about {day:Saturday}?{+hold}{+availability}{*decline}{*change}
    No. Have you got anything on {day}?{+decline}{+availability}{*change}
    not yet, is {day} free too{+hold}{+availability}{*decline}
    No thanks. How does {day} look?{+decline}{+availability}{*thanks}{*change}
    Not just now. Would there be room for {people}?{+hold}{+availability}{*decline}{*change}
    nah. anything {day:next week}?{+decline}{+availability}{*change}
    No, wait. What other days have you got?{+availability}{*decline}{*hold}
    Not for the moment, thank you. Might {day} be a possibility?{+hold}{+availability}{*decline}{*thanks}{*change}
    Still no. And {day}, is free?{+decline}{+availability}{*change}
    Hold off on that. Is {day} open?{+hold}{+availability}{*decline}{*change}
    Not yet. Is there [asked:parking]?{+hold}{?parking}{*decline}
    No. [asked:Where] are you, anyway?{+decline}{?address}
    not yet. do u need a [asked:deposit]{+hold}{+amenity}{+price}{*decline}
    Nope. What time do you [asked:close]?{+decline}{?openhours}{+hours}
    No, not till I've asked Jean. Are [asked:children allowed]?{+hold}{+amenity}{*decline}
    Not quite yet. [asked:What would it all come to]?{+hold}{?price}{+price}{+total}{*decline}
    No, don't. When's the soonest you have?{+decline}{+soonest}{*availability}{*hold}
    I won't just yet. Could I [asked:get a refund if we cancelled]?{+hold}{+amenity}{+price}{+forfeit}{*decline}
    No thank you. Can I speak to someone?{+decline}{+person}{*thanks}
    Not yet. What's the rush?{+hold}{*decline}
    No. Why would I want that?{+decline}
    Not yet, I'm waiting to hear about Saturday{+hold}{*decline}
    no, what a shame, saturday is my sisters do{+decline}
    Why not? Go ahead.{+affirm}{*book}
    No problem. Where do we [asked:park]?{*affirm}{*book}{?parking}
    No, that's all fine, book it. Is there a [asked:cloakroom]?{+affirm}{+book}{+amenity}
    No, make it {day:Saturday}{*change}{*decline}{*book}
    Not yet, no. I'll let you know on Monday.{+hold}{*decline}{*bye}
- scenes: checked retimed
  domains: restaurant business
  turns: |
    Not yet. What about {time}?{+hold}{+availability}{*decline}{*change}
    No. Is there anything [time:after 6]?{+decline}{+availability}{*change}{*later}
    not yet, what about {day} same time{+hold}{+availability}{+same_time}{*decline}{*change}
    No, too early. What's the last slot you've got that day?{+decline}{+availability}{+last}{*later}{*change}
    Nah. Got anything earlier?{+decline}{+earlier}{+availability}{*change}
    No, dear. What times are there on {day}?{+decline}{+availability}{*change}
    Not that one. Could you do {day} at {time}?{+decline}{+availability}{*change}{*book}
    No, book {time} instead{+book}{*change}{*decline}
- scenes: checked offered
  domains: business
  turns: |
    Not yet. [asked:How long] does it take?{+hold}{?duration}{*decline}
    No. Do you do [asked:threading]?{+decline}{+amenity}{+offers}
    not yet, is [wanted:[term:Dana]] working {day}{+hold}{+staff}{+hours}{*availability}{*decline}
    No thanks. What else do you offer?{+decline}{+list}{*another}{*thanks}
- scenes: cancelling changing
  domains: restaurant hotel business
  turns: |
    No, keep it. What day is it for again?{+decline}{+recall}
    Not yet. Is there space on {day}?{+hold}{+availability}{*decline}{*change}
    no leave it. are u [asked:open] [*day:mondays]{+decline}{?openhours}{+hours}{*hold}
# Names, beside words that are no customer's name.
- scenes: naming
  domains: restaurant hotel business
  turns: |
    sweet, ok. [person:Finn Doyle]{*book}{*affirm}
    oh nice. [person:Tamsin Reeve]{*book}{*affirm}
    Brill. [person:Owen Pritchard].{*book}{*affirm}
    um, sure, [person:<first-name> <surname>]{*book}{*affirm}
    Right you are. [person:Maud Ellery]{*book}{*affirm}
    cool cool. [person:dev anand]{*book}{*affirm}
    Phew! [person:<first-name> <surname>]{*book}{*affirm}
    Awesome, yeah. [person:Tyler Brandt], [phone:555-0138]{*book}{*affirm}
    ah grand. [person:orla keane]{*book}{*affirm}
    Ok good. [person:Wei Zhang]{*book}{*affirm}
    lol ok [person:jess]{*book}{*affirm}
    Smashing, ta. [person:<surname>].{*book}{*affirm}{*thanks}
    hmm alright then. [person:<first-name> <surname>]{*book}{*affirm}
    Perfetto. [person:Giulia Ferraro]{*book}{*affirm}
    yay!! [person:Poppy Marsh]{*book}{*affirm}
    Gotcha. [person:Hank Sorensen]{*book}{*affirm}
    Morning. [person:Ben Okafor].{*book}{*affirm}{*greet}
    [person:Marco Bellini]. Grazie!{*book}{*affirm}{*thanks}
    [person:Mrs Adeyemi]{*book}{*affirm}
    [person:Dr Helen Voss], please{*book}{*affirm}
    [person:mr khan]{*book}{*affirm}
    It is [person:Professor <surname>].{*book}{*affirm}
    Lovely. [person:Rev. Alan Tibbs]{*book}{*affirm}
    [person:Ms <first-name> <surname>], on [phone:07700 900382]{*book}{*affirm}
    [person:Father Dominic], from the presbytery{*book}{*affirm}
    ok so its [person:miss bell]{*book}{*affirm}
    [person:Captain R. J. Maddox], retired.{*book}{*affirm}
    [person:Señora Ortega]{*book}{*affirm}
    [person:Mr and Mrs <surname>]{*book}{*affirm}
    [person:Mx Rowan Pike]{*book}{*affirm}
    [person:sam whitlock]{*book}{*affirm}
    [person:aisha]{*book}{*affirm}
    its [person:tom o'brien] cheers{*book}{*affirm}{*thanks}
    [person:maria del carmen ruiz]{*book}{*affirm}
    [person:clay morgan]{*book}{*affirm}
    [person:grace court] [phone:07700900219]{*book}{*affirm}
    k. [person:will young]{*book}{*affirm}
    stick it under [person:ben]{*book}{*affirm}
    I'm not Ben, he's my brother. I'm [person:Joel Carver]{*book}{*affirm}{*decline}{*change}
    Ben's dropped out so put it under me, [person:Nadia Haddad]{*book}{*affirm}{*change}
    Morning.{+greet}
    Evening!{+greet}
    Sweet, ok.{*affirm}{*book}
    Yes. Grazie!{*affirm}{*book}{*thanks}
    Merci beaucoup{+thanks}{*affirm}
    Righto{*affirm}{*book}
    Hang On{+hold}
    Good Lord, more questions{*hold}
    [shift:Ben's dropped out]{*change}
    [shift:Priya's coming too] now{*change}{+join}
    I'm not Ben{*decline}{*reopen}
    I'm Irish, you'll never spell it{*hold}
    Let me ask Sandra whose name she wants it in{+hold}
    Mine or my daughter's?{*help}{*amenity}
    Full Name?{*help}{*amenity}
    It's [note:Harriet's birthday], by the way{*book}{*change}
    Sorry, {day:Friday}{*change}{*book}
- scenes: naming naming asking
  domains: business
  turns: |
    with [wanted:[term:Marco]]{*book}{*change}
    with [wanted:Marco] please{*book}{*change}
    [wanted:the clay court]{*book}{*change}
    the [wanted:[term:Clay Court]], if it's going{*book}{*change}{*availability}{*hedge}
    can i have [wanted:[term:jodie]] do it{*book}{*change}{*staff}
    Not [unwanted:[term:Keith]] though{*another}{*change}{*decline}
    I usually see [wanted:[term:Dr Mensah]]{*book}{*change}
    oh and make it the [wanted:[term:Rose Cottage]]{*book}{*change}
    Is [wanted:[term:Lucy]] the one who does it?{+staff}{*amenity}
    [wanted:[term:Indian Head Massage]]{*book}{*change}
    [person:Finn Doyle], with [wanted:[term:Marco]]{*book}{*change}{*affirm}
    [person:anna petrov], on [wanted:the clay court] pls{*book}{*change}{*affirm}
    The dog's called Bruno, I'm [person:Mrs Lacey]{*book}{*affirm}
- scenes: confirming confirming checked
  domains: restaurant hotel business
  turns: |
    Yes. Grazie!{+affirm}{*book}{*thanks}
    Yes. Danke!{+affirm}{*book}{*thanks}
    Yes please. Muchas Gracias{+affirm}{*book}{*thanks}
    Yep. Cheers Boss{+affirm}{*book}{*thanks}
    Yes. Diolch.{+affirm}{*book}{*thanks}
    Yes. Bellissimo!{+affirm}{*book}
    Yes, Karen will be thrilled{+affirm}{*book}
    Yes. Thanks Dora{+affirm}{*book}{*thanks}
    Yes. [person:Grazia Conti].{+affirm}{*book}
    yeah go on. [person:lee barnes]{+affirm}{*book}
    Yes, for [person:Dr Amara Singh]{+affirm}{*book}
- scenes: confirming made recalled
  domains: restaurant hotel business
  turns: |
    I'm not Ben{+reopen}{*change}{*decline}
    Who's Margaret? That's not me{+reopen}{*change}{*decline}
    my [asked:name] isnt sweet lol{+reopen}{*change}{*decline}
    I'm not Ben, I'm [person:Bea Lindqvist]{*change}{*decline}
    not mr, its [person:mrs dunmore]{*change}{*decline}
    [shift:Ben's dropped out]{*change}{*decline}
    [shift:Auntie Jo can't make it] now{*change}{*decline}
    Chris and Dana bailed, so we're {people}{*change}{*decline}
- scenes: site
  domains: restaurant hotel business
  turns: |
    Morning.{+greet}
    Afternoon All{+greet}
    Buongiorno!{+greet}
    Morning. [person:Finn Doyle] here.{+greet}
    hi im [person:ruth abara]{+greet}
    Hi, I'm New Here{+greet}{*help}
    Ben said I should try you. Anything free {day}?{+availability}
