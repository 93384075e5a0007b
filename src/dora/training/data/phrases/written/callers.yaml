# Phone callers who already have a booking, beside new orders and questions of room that share their words; model-written and model-labelled.
- scenes: site asking
  domains: restaurant
  turns: |
    hi yeah i booked a table for {people} [was:{~day}] and i just wanted to check it went through{+has_booking}{+recall}{*greet}
    i made a reservation for {people} at [was:{~time}] can you see it there{+has_booking}{+recall}
    we have a table at [was:{~time}] for {people} is that still all right{+has_booking}{+recall}
    there is a table for {people} in the name of [person:<surname>] could you confirm that for me{+has_booking}{+recall}
    my wife reserved a table for {people} [was:{~day}] and she can't remember what time{+has_booking}{+recall}
    it's under [person:<surname>] table for {people} at [was:{~time}] just making sure you've got us{+has_booking}{+recall}
    it was for {people} at [was:half seven] i think could you have a look{+has_booking}{+recall}
    i'm down for [was:{~time}] with {people:three friends and myself} is that what you've got{+has_booking}{+recall}
    i rang earlier and got a table for {people} did the lad write it down{+has_booking}{+recall}
    the table we've got [was:{~day}] is it for four or for five{+has_booking}{+recall}
    i'm ringing about my table for {people} [was:{~day}] i've had no text{+has_booking}{+recall}
    regarding the dinner reservation for {people} [was:{~day}] i'd like to reconfirm{+has_booking}{+recall}
    i should have a table for {people} at [was:{~time}]{+has_booking}{+recall}
    um you should have us in for lunch [was:{~day}] {people:two couples}{+has_booking}{+recall}
    i believe my secretary arranged a table for {people} at [was:one o'clock] would you verify that{+has_booking}{+recall}
    hey just calling to confirm our party of {people:six} for [was:tonight]{+has_booking}{+recall}{*greet}
    do you have a reservation under [person:<surname>] for {people} at [was:{~time}] i made it last week{+has_booking}{+recall}
    have you got a table down for [person:<first-name>] [was:{~day}] it'd be {people:me plus three}{+has_booking}{+recall}
    are we still on for [was:{~time}] {people:myself and my wife} name's [person:<surname>]{+has_booking}{+recall}
    i did a table on your website for {people:two adults and two children} and the page froze so is it there or not{+has_booking}{+recall}
    hello i am book table yesterday for {people} person please check{+has_booking}{+recall}{*greet}
    i make reservation last week for [was:{~day}] [was:{~time}] {people} people is ok{+has_booking}{+recall}
    please table for {people} [was:{~day}] i did it already i want only to know is confirm{+has_booking}{+recall}
    my husband he is reserve one table for [was:tonight] you can tell me the hour{+has_booking}{+recall}
    i want confirm my table {people} persons [was:{~day}]{+has_booking}{+recall}
    we put our name down for brunch [was:Sunday] party of {people:five} wanna double check that{+has_booking}{+recall}
    somebody from our office booked the christmas lunch for {people:fourteen} what time are we expected{+has_booking}{+recall}
    I've a table booked for {people} at [was:{~time}], or I hope I have.{+has_booking}{+recall}
    is my table for {people} at seven or half past i can't read my own writing{+has_booking}{+recall}
    a table was reserved for {people:my mother and me} for [was:{~day}] and i'd like the details please{+has_booking}{+recall}
    can i check a table for {people} that i booked for [was:{~day}]{+has_booking}{+recall}
    er we're meant to be eating with you [was:{~day}] {people} of us can you look it up{+has_booking}{+recall}
    i got a missed call from you about our table for {people} yes we're still coming{+has_booking}{*recall}{*message}{*affirm}
    i'd like to confirm the table i have for {people} at [was:{~time}]{+has_booking}{+recall}
    there ought to be one for {people} at [was:quarter to eight] under [person:Okonkwo]{+has_booking}{+recall}
    i'm supposed to be meeting my son there at [was:{~time}] he booked it as [person:<surname>] have i got the right day{+has_booking}{+recall}
    how many did i say for [was:Friday] was it six it's [person:<first-name> <surname>]{+has_booking}{+recall}
    i need to know if my table for {people} is in the system{+has_booking}{+recall}
    yes good evening i am having a booking at [was:{~time}] for {people:four members} kindly confirm{+has_booking}{+recall}{*greet}
    we reserved through the app {people:three adults and a baby} at [was:noon] does it show on your end{+has_booking}{+recall}
    i booked a table for {people} [was:{~day}]{+has_booking}{*recall}
    i've booked a table for {people} at [was:{~time}]{+has_booking}{*recall}
    hi i made a booking for {people} people [was:{~day}] at [was:{~time}]{+has_booking}{*recall}{*greet}
    we have a reservation for {people} at [was:{~time}]{+has_booking}{*recall}
    i have a table for {people} [was:tonight]{+has_booking}{*recall}
    i have a reservation under the name [person:<surname>] for {people} at [was:{~time}]{+has_booking}{*recall}
    there's a table booked for {people:me and my daughter} at [was:{~time}]{+has_booking}{*recall}
    my wife reserved for {people:the four of us} at [was:eight]{+has_booking}{*recall}
    so it's under [person:<first-name>] and it's for {people} at [was:{~time}]{+has_booking}{*recall}
    the booking was for {people} at [was:{~time}]{+has_booking}{*recall}
    i'm down for a table for {people} [was:{~day}]{+has_booking}{*recall}
    i rang this morning and booked {people:two couples} in for [was:{~time}]{+has_booking}{*recall}
    it's about the table we've got for {people} [was:{~day}]{+has_booking}{*recall}
    i'm ringing about a table i reserved for {people}{+has_booking}{*recall}
    regarding our table at [was:{~time}] party of {people:eight}{+has_booking}{*recall}
    we're the [person:<surname>] party {people} at [was:{~time}]{+has_booking}{*recall}
    yeah i got a res for {people} at [was:{~time}]{+has_booking}{*recall}
    hello i have reserve table for {people} person [was:{~day}]{+has_booking}{*recall}{*greet}
    i was book a table for [was:{~day}] {people:two adult one child}{+has_booking}{*recall}
    i did booking for dinner [was:today] {people} peoples{+has_booking}{*recall}
    table for {people} at [was:{~time}] i booked it on monday{+has_booking}{*recall}
    uh table for {people} [was:{~day}] it's already booked{+has_booking}{*recall}
    we are having one table reserved for {people:myself and my parents} at [was:{~time}]{+has_booking}{*recall}
    i'm the lady who booked for {people} at [was:{~time}]{+has_booking}{*recall}
    you're holding a table for me [was:{~day}] for {people}{+has_booking}{*recall}
    your colleague put us in at [was:{~time}] {people:me plus two}{+has_booking}{*recall}
    i've got {people} booked in for lunch [was:{~day}]{+has_booking}{*recall}
    we've got dinner reservations at [was:{~time}] for {people:my husband and i}{+has_booking}{*recall}
    i had made a reservation for a party of {people:ten} at [was:{~time}]{+has_booking}{*recall}
    i ordered a table two days ago for {people} persons on [was:Saturday]{+has_booking}{*recall}
    i took a table with you for [was:{~day}] we are {people}{+has_booking}{*recall}
    I hold a reservation for {people} at [was:{~time}] in the name of [person:Dr <surname>].{+has_booking}{*recall}
    right so we're booked in at [was:{~time}] {people:four grown ups and two little ones}{+has_booking}{*recall}
    calling about my [was:7 pm] for {people}{+has_booking}{*recall}
    i booked a table for four [was:{~day}] can we make it {people:six}{+has_booking}{+change}
    i made a reservation for two at [was:{~time}] and now we're {people:two couples}{+has_booking}{+change}
    we have a table for five [was:{~day}] could you add [shift:one more]{+has_booking}{+change}{+join}
    there's a booking for six at [was:{~time}] and i need [shift:two extra seats] on it{+has_booking}{+change}{+join}
    my wife reserved for the two of us but the kids are coming so {people:two adults and three children}{+has_booking}{+change}
    it's under [person:<surname>] at [was:{~time}] and it'll be {people:me plus four} now{+has_booking}{+change}
    it was for three but can i have a table for {people:five} instead{+has_booking}{+change}
    i'm down for two at [was:{~time}] is there room for [shift:another one]{+has_booking}{+change}{*availability}{+join}
    i rang earlier for a table for eight and i miscounted it's {people:nine}{+has_booking}{+change}
    the table we've got [was:{~day}] would it stretch to {people}{+has_booking}{+change}{*availability}
    i'm ringing about [was:tonight's] table we've picked up [shift:a couple more people]{+has_booking}{+change}{+join}
    regarding my lunch booking for ten [was:{~day}] we shall now be {people:twelve}{+has_booking}{+change}
    i should have a table for four at [was:{~time}] and i'd like to bring it up to {people:seven}{+has_booking}{+change}
    i want table for {people:six} not four i book already for [was:{~day}]{+has_booking}{+change}
    hello i need [shift:one chair more] for my table [was:{~day}]{+has_booking}{+change}{*greet}{+join}
    i am booking yesterday for two person but now coming {people:five person}{+has_booking}{+change}
    please book [shift:two more people] on my table at [was:{~time}]{+has_booking}{+change}{+join}
    can i get a table for {people} instead of the one i have{+has_booking}{+change}
    hey we've got a four top at [was:{~time}] can you bump that to {people:six}{+has_booking}{+change}{*greet}
    i'd like to add [shift:two children] to the table i booked for [was:Sunday]{+has_booking}{+change}{+join}
    we booked as a couple and my sister's tagging along so {people:three of us} at the same time{+has_booking}{+change}{*same_time}
    our table for seven [was:{~day}] is going to be {people:five adults and four kids} sorry{+has_booking}{+change}
    could you squeeze [shift:my mother in law] onto our table at [was:{~time}]{+has_booking}{+change}{+join}
    so i reserved for just myself at [was:{~time}] but it's {people:myself and a colleague} now{+has_booking}{+change}
    i've got six coming [was:{~day}] it's booked as [person:<surname>] stick [shift:another two] on would you{+has_booking}{+change}{+join}
    we were two couples for [was:{~day}] and now it's {people:three couples} can you alter the table{+has_booking}{+change}
    i would like reservation for {people} because my reservation of [was:tonight] is too small{+has_booking}{+change}
    yeah um my buddy made a reservation for like five at [was:{~time}] and we need it for {people:eight}{+has_booking}{+change}
    i have table [was:{~time}] my friend also want come [shift:plus one] is possible{+has_booking}{+change}{+join}
    We've booked Sunday lunch for four. Might we bring [shift:two grandchildren as well]?{+has_booking}{+change}{+join}
    i booked for eight at [was:{~time}] but we're only {people:five} now{+has_booking}{+change}
    we have a table for six [was:{~day}] and [shift:one's dropped out]{+has_booking}{+change}
    it was for four at [was:{~time}] but it'll just be {people:myself and my wife}{+has_booking}{+change}
    take [shift:two off] the table for ten under [person:<surname>] please{+has_booking}{+change}
    my table [was:{~day}] make it for {people:two person} only the childrens stay home{+has_booking}{+change}
    i made a booking for twelve [was:{~day}] and we'll be [shift:three fewer]{+has_booking}{+change}
    i need a smaller table than i booked {people:me plus one} that's all{+has_booking}{+change}
    you were waiting on final numbers for our dinner [was:{~day}] it's {people:eleven}{+has_booking}{+change}
    i booked a table for {people} at [was:{~time}] could we come at {time} instead{+has_booking}{+change}
    i made a reservation for [was:{~day}] and i need it to be {day} at {time}{+has_booking}{+change}
    we have a table at [was:six] any chance of {time:seven}{+has_booking}{+change}{*availability}
    there is a reservation for {people} at [was:{~time}] which we'd like [shift:half an hour later]{+has_booking}{+change}{*later}
    my husband booked [was:{~time}] and that's no good for the kids can we do {time}{+has_booking}{+change}
    it's under [person:<first-name> <surname>] for [was:{~day}] and i want to switch it to {day}{+has_booking}{+change}
    it was for [was:eight thirty] and we'd rather have {time:seven forty five}{+has_booking}{+change}
    i'm down for [was:{~day}] at [was:{~time}] have you anything earlier{+has_booking}{+change}{+earlier}{*availability}
    i rang earlier and booked for [was:Tuesday] but i meant {day:Thursday}{+has_booking}{+change}
    the table we've got at [was:{~time}] can it go [shift:an hour earlier] we've a show to get to{+has_booking}{+change}{*earlier}
    i'm phoning about our table for {people} i need to move it to {day}{+has_booking}{+change}
    with regard to my reservation at [was:{~time}] would {time} be possible instead{+has_booking}{+change}{*availability}
    i should be in your book for [was:{~day}] can you shift us to {day} [time:same time]{+has_booking}{+change}{+same_time}
    i want table {day} at {time} in place of my table [was:{~day}]{+has_booking}{+change}
    i book for [was:seven] before but i finish work late please make {time:nine}{+has_booking}{+change}
    please i have reserved [was:{~time}] i want to prepone it to {time}{+has_booking}{+change}
    can you book us for {time} rather than the [was:{~time}] we've got{+has_booking}{+change}
    we've got a table for {people:two adults and a toddler} at [was:{~time}] is there anything later{+has_booking}{+change}{+later}{*availability}
    hi so we're booked for dinner [was:{~day}] but could we turn it into [time:lunch]{+has_booking}{+change}{*greet}
    i had a table for four at [was:{~time}] and i now need {people:six} at {time}{+has_booking}{+change}
    our reservation's [was:{~day}] for two make that {day} for {people:me and three others}{+has_booking}{+change}
    i need to change the time on a table for {people} i booked{+has_booking}{+change}
    sitter can't come till late so our [was:six thirty] needs to be {time:eight}{+has_booking}{+change}
    is there a table at {time} we could swap to we're booked at [was:{~time}] at the moment{+has_booking}{+change}{*availability}
    i reserve wrong day by internet i need {day} for {people} person same hour{+has_booking}{+change}{+same_time}
    i'd like to rebook the table i have [was:{~day}] for {day}{+has_booking}{+change}
    you gave me [was:nine o'clock] for {people} when i called has {time:eight} come free since{+has_booking}{+change}{*availability}
    my daughter's booked us in for [was:mother's day] and i want to alter it{+has_booking}{+change}
    i booked a table for {people} [was:{~day}] and i'm going to have to cancel{+has_booking}{+cancel}
    i made a reservation for {people:me and my boyfriend} at [was:{~time}] we won't be needing it{+has_booking}{+cancel}
    we have a table at [was:{~time}] for {people} and we can't come sorry{+has_booking}{+cancel}
    there's a table for {people} under [person:<surname>] you can give it to someone else{+has_booking}{+cancel}
    my wife reserved for [was:{~day}] at [was:{~time}] and she's poorly so please take it out{+has_booking}{+cancel}
    it's under [person:<first-name>] {people} at [was:{~time}] cancel that for me{+has_booking}{+cancel}
    it was for {people:two couples} [was:tonight] but the whole thing's off{+has_booking}{+cancel}
    i'm down for lunch [was:{~day}] cross me off would you{+has_booking}{+cancel}
    i rang an hour ago for a table for {people} scrap it they've picked somewhere else{+has_booking}{+cancel}
    the table we've got for {people} at [was:{~time}] we'll have to let it go{+has_booking}{+cancel}
    i'm calling about my party of {people:nine} [was:{~day}] we gotta call it off{+has_booking}{+cancel}
    Regarding the luncheon booked for [was:{~day}], I regret we must withdraw.{+has_booking}{+cancel}
    i should have a table at [was:{~time}] and i'd like it cancelled{+has_booking}{+cancel}
    table for {people} [was:{~day}] i want annul{+has_booking}{+cancel}
    i am reserve for {people} person [was:tonight] but we no can come{+has_booking}{+cancel}
    i would like to make a cancellation for {people} at [was:{~time}]{+has_booking}{+cancel}
    i need a table cancelling it's [was:{~day}] for {people:two adults two kids}{+has_booking}{+cancel}
    please remove the dinner of [was:{~day}] {people} persons name [person:Kowalczyk]{+has_booking}{+cancel}
    we were coming at [was:{~time}] {people:me and the wife} but the car's packed up so cancel us{+has_booking}{+cancel}
    i wanna unbook the table for {people} i did last night{+has_booking}{+cancel}
    i've got two tables booked with you and i need both cancelled{+has_booking}{+cancel}{+every}
    i booked for {people} at [was:{~time}] and [note:one of us is coeliac]{+has_booking}{*change}{*message}
    i made a booking for [was:{~day}] could you put down that [note:we need a high chair]{+has_booking}{*change}{*message}
    we have a table for {people} [was:{~day}] and [note:it's my dad's eightieth] if you could note that{+has_booking}{*change}{*message}
    there's a table in my name at [was:{~time}] please add [note:no shellfish]{+has_booking}{*change}{*message}
    my partner reserved for {people} and forgot to say [note:two are vegan]{+has_booking}{*change}{*message}
    it's under [person:<surname>] for [was:{~day}] we'd love [note:a seat by the window]{+has_booking}{*change}{*message}
    i rang before and booked {people:me plus five} i meant to mention [note:we're bringing a cake]{+has_booking}{*change}{*message}
    the table we've got at [was:{~time}] can it be [note:somewhere quiet] my husband's hard of hearing{+has_booking}{*change}{*message}
    i have book [was:{~day}] for {people} please write [note:my son have allergy of peanut]{+has_booking}{*change}{*message}
    i'd like [note:a booth] for the reservation i made for [was:{~time}]{+has_booking}{*change}{*message}
    we need [note:space for a pram] at our table [was:{~day}] it's booked for {people}{+has_booking}{*change}{*message}
    regarding the table for {people} under [person:<surname>] [note:please bring the bill to me and not my guests]{+has_booking}{*change}{*message}
    we've a table for {people} at [was:{~time}] and we're running about ten minutes behind{+has_booking}{+message}
    i'm booked for [was:{~time}] {people:myself and two friends} tell them we're just parking{+has_booking}{+message}
    hi it's [person:<first-name>] i have the table for {people} at [was:{~time}] our cab's late please hang on to it{+has_booking}{+message}{*greet}
    we have table [was:{~time}] {people} person we come little late sorry{+has_booking}{+message}
    i reserved for {people} at [was:{~time}] let them know my guests will get there before me{+has_booking}{+message}
    i booked a table for {people} [was:{~day}] is there [asked:parking]{+has_booking}{?parking}
    we have a reservation at [was:{~time}] for {people} is there a [asked:dress code]{+has_booking}{+amenity}
    my son's booked {people:the five of us} in for [was:{~day}] [asked:whereabouts are you]{+has_booking}{?address}
    i'm down for {people} at [was:nine] [asked:what time do you close]{+has_booking}{?openhours}{+hours}
    the table we've got [was:{~day}] for {people} can we [asked:bring our own wine]{+has_booking}{+amenity}
    i made a booking for {people:two adults and two children} at [was:{~time}] do you do a [asked:kids menu]{+has_booking}{+amenity}
    we're booked for {people} at [was:{~time}] [asked:how long do we get the table for]{+has_booking}{?duration}
    i've got a table for {people} [was:{~day}] and i want to speak to the manager about it{+has_booking}{+person}
    no no i don't want a new table i've got one for {people} at [was:{~time}]{+has_booking}{*recall}{*decline}{*hold}
    sorry i've already booked it's {people} [was:{~day}] i'm only checking{+has_booking}{+recall}{*hold}{*decline}
    not a new booking it's the one for four at [was:{~time}] i want it for {people:five}{+has_booking}{+change}{*decline}{*hold}
    well i gave all that when i booked it's {people} at [was:{~time}] under [person:<surname>]{+has_booking}{*recall}
    no is already reserved [was:{~day}] i call for cancel{+has_booking}{+cancel}{*decline}
    i think we're at cross purposes the table exists i'd just like it at {time}{+has_booking}{+change}{*decline}
    i'd like to have my booking for {people} at [was:{~time}] read back to me{+has_booking}{+recall}
    i have a party of {people:six} booked for [was:{~time}]{+has_booking}{*recall}
    i have a party of six on your books for [was:{~day}] and it's now {people:seven}{+has_booking}{+change}
    i need the reservation under the name [person:<surname>] moved to {time}{+has_booking}{+change}
    i've been in before to book it was a table for {people} [was:{~day}] is it still there{+has_booking}{+recall}
    i have no reference but there's a table for {people} at [was:{~time}] in my name{+has_booking}{*recall}
    i wanted a table for {people} and your colleague booked it for [was:{~time}] i'm just confirming{+has_booking}{+recall}
    can i make a booking bigger it's [was:{~day}] at [was:{~time}] we're {people} now{+has_booking}{+change}
    reservation for {people} at [was:{~time}] made yesterday last name [person:<surname>]{+has_booking}{*recall}
    the hotel concierge got us a table with you at [was:{~time}] for {people} i'm checking he really did{+has_booking}{+recall}
    we've had a table for {people} booked since january for [was:{~day}]{+has_booking}{*recall}
    i just now reserved online for {people} at [was:{~time}] and i clicked the wrong time it should be {time}{+has_booking}{+change}
    y'all have us down for {people} at [was:{~time}] right{+has_booking}{+recall}
    aye i've a wee table booked for {people:me and the two weans} at [was:five]{+has_booking}{*recall}
    i'm after booking a table online there for {people} and no email came did you get it{+has_booking}{+recall}
    we're in at [was:half six] love {people:me our kid and his missus} can you make it {time:seven}{+has_booking}{+change}
    one table is there in my name for [was:{~day}] kindly make it {people:six adults}{+has_booking}{+change}
    since last week i have a table for [was:{~day}] and i like to come with {people} persons now{+has_booking}{+change}
    i have made one reservation on [was:{~time}] for {people:me and my woman} it stays so yes{+has_booking}{+recall}
    me table [was:tonight] [was:eight] name [person:Nguyen] you have{+has_booking}{+recall}
    i call for the table that i take for [was:{~day}] we are {people}{+has_booking}{*recall}
    booking table {people} people [was:{~day}] finish already just want check{+has_booking}{+recall}
    my boss make booking here [was:{~time}] for six he say change to {people:eight}{+has_booking}{+change}
    so i um i booked well my sister booked a table for uh {people} for [was:{~day}]{+has_booking}{*recall}
    yeah hi we've got a a table at [was:{~time}] and uh we need [shift:one more] [note:he's in a wheelchair]{+has_booking}{+change}{*greet}{+join}
    reference [reference:<code>] that's a table for {people} at [was:{~time}] can you put it back to {time}{+has_booking}{+change}
    i booked on this number [phone:07700 900431] table for {people} [was:{~day}] what time was it{+has_booking}{+recall}
    my confirmation says {people} at [was:{~time}] is that right{+has_booking}{+recall}
    the text you sent says table for two but i asked for {people:two couples}{+has_booking}{+change}
    we're expected at [was:{~time}] a party of {people:five} under [person:<surname>]{+has_booking}{*recall}
    i'm one of the [person:<surname>] group booked for [was:{~day}] what time are we sitting down{+has_booking}{+recall}
    i've paid a deposit on a table for {people} [was:{~day}] could you check it's all in order{+has_booking}{+recall}
    we got a table for {people} at [was:{~time}] don't cancel it i only wanna know if you [asked:take amex]{+has_booking}{+amenity}{*hold}
    i have a table [was:{~day}] already and i'd like a second one on {day} for {people}{*has_booking}{+book}{+also}
    keep our [was:Friday] table as it is and book another for {people:two couples} on {day:Sunday} at {time}{*has_booking}{+book}{+also}
    dinner for {people} was booked by my assistant for [was:{~day}] and it needs to start at {time}{+has_booking}{+change}
    having booked for {people} at [was:{~time}] i now find we can't come at all{+has_booking}{+cancel}
    i did book didn't i {people:me and my two sisters} [was:{~day}] at [was:{~time}]{+has_booking}{+recall}
- scenes: site asking
  domains: restaurant hotel
  turns: |
    i booked for {people} [was:{~day}] can you check you've got it{+has_booking}{+recall}
    i made a reservation for {people:myself and my wife} for [was:{~day}] and never heard back{+has_booking}{+recall}
    we have a booking for {people:two adults and one child} is it confirmed{+has_booking}{+recall}
    there should be something under [person:<surname>] for [was:{~day}]{+has_booking}{+recall}
    my wife reserved for [was:{~day}] how many did she say{+has_booking}{+recall}
    it's under [person:<first-name> <surname>] for {people} which day have you got us{+has_booking}{+recall}
    it was for {people:two couples} [was:{~day}] could you find it for me{+has_booking}{+recall}
    am i down for [was:{~day}] it'd be {people:me plus one}{+has_booking}{+recall}
    i phoned yesterday and booked for {people} just want to be sure it's in{+has_booking}{+recall}
    i'm ringing to confirm our booking for {people} [was:{~day}]{+has_booking}{+recall}
    i should have a reservation for {people} [was:{~day}]{+has_booking}{+recall}
    could you pull up a reservation for [person:<surname>] party of {people:four}{+has_booking}{+recall}
    hello i make booking by internet for {people} person you receive it{+has_booking}{+recall}{*greet}
    i want to control my reservation for [was:{~day}] we are {people}{+has_booking}{+recall}
    i need confirmation of the booking i did for {people:two adult and two kid}{+has_booking}{+recall}
    you have reservation of me for [was:{~day}] name is [person:Yilmaz]{+has_booking}{+recall}
    our daughter's booked {people:the two of us} in as a present and we don't know the date{+has_booking}{+recall}
    I gather a booking was made on my behalf for [was:{~day}]. Would you check?{+has_booking}{+recall}
    we're all set for [was:{~day}] right {people} people under [person:<surname>]{+has_booking}{+recall}
    did my booking for {people:me and my mum} go in for the sixth or the sixteenth{+has_booking}{+recall}
    i reserved for {people} and i've lost the [asked:reference number]{+has_booking}{?reference}{*recall}
    i've made a couple of bookings under [person:<surname>] can you read them all out{+has_booking}{+recall}{+every}
    just chasing up the reservation i put in for {people} [was:{~day}]{+has_booking}{+recall}
    i think i booked for {people} [was:{~day}] but i honestly can't remember{+has_booking}{+recall}
    i booked for {people} [was:{~day}]{+has_booking}{*recall}
    i made a booking for {people:two adults and two children}{+has_booking}{*recall}
    i've made a reservation for [was:{~day}]{+has_booking}{*recall}
    we have a booking [was:{~day}] for {people}{+has_booking}{*recall}
    i have a booking for {people:me plus three}{+has_booking}{*recall}
    there is a booking for {people} in the name of [person:<surname>]{+has_booking}{*recall}
    my husband made a reservation for {people} [was:{~day}]{+has_booking}{*recall}
    the reservation's under [person:<surname>] for [was:{~day}]{+has_booking}{*recall}
    ours was for {people} [was:{~day}] booked a few weeks back{+has_booking}{*recall}
    you've got me down for [was:{~day}] {people:myself and my partner}{+has_booking}{*recall}
    i called earlier and made a reservation for {people}{+has_booking}{*recall}
    i'm ringing about my booking for {people} [was:{~day}]{+has_booking}{*recall}
    regarding the reservation for {people:three couples} that i made for [was:{~day}]{+has_booking}{*recall}
    this is [person:<first-name> <surname>] i have a reservation for {people} [was:{~day}]{+has_booking}{*recall}
    hello yes i am having reservation already for {people} persons{+has_booking}{*recall}{*greet}
    i did reserve for [was:{~day}] {people:me and my husband}{+has_booking}{*recall}
    i am booked with you [was:{~day}] {people} pax{+has_booking}{*recall}
    booking for {people} [was:{~day}] i made it online{+has_booking}{*recall}
    it's concerning an existing reservation for {people}{+has_booking}{*recall}
    we're due with you [was:{~day}] {people:a family of five} booked as [person:<surname>]{+has_booking}{*recall}
    i've got a reservation for uh {people} people for [was:{~day}]{+has_booking}{*recall}
    last week i book for {people} people for [was:{~day}]{+has_booking}{*recall}
    i booked for two [was:{~day}] and there'll be {people:three} of us{+has_booking}{+change}
    i made a reservation for four can i add [shift:two more]{+has_booking}{+change}{+join}
    we have a booking for two adults and i need to put [shift:a child] on it too{+has_booking}{+change}{+join}
    there's a booking under [person:<surname>] for three that should be {people:four}{+has_booking}{+change}
    my wife booked for one couple and it's going to be {people:two couples}{+has_booking}{+change}
    it was for just me but now it's {people:me plus two}{+has_booking}{+change}
    i'm down for four [was:{~day}] could you take {people:six}{+has_booking}{+change}{*availability}
    i rang earlier and booked and i forgot to count myself so [shift:one more]{+has_booking}{+change}{+join}
    the booking we've got [was:{~day}] needs to be for {people:three adults and two children}{+has_booking}{+change}
    i'd like to have [shift:an extra person] on my reservation for [was:{~day}]{+has_booking}{+change}{+join}
    i want booking for {people:four person} before i say you two person{+has_booking}{+change}
    please make my reservation for {people} my cousin is coming also{+has_booking}{+change}
    i have reserve for three but we arrive {people:five} is problem{+has_booking}{+change}
    can we add [shift:another couple] to what we booked for [was:{~day}]{+has_booking}{+change}{+join}
    we reserved for five and it's down to {people:myself my wife and our son}{+has_booking}{+change}
    regarding booking [reference:<code>] we are [shift:one less] than i said{+has_booking}{+change}
    i booked for the whole family [was:{~day}] but it's {people:only me} now{+has_booking}{+change}
    need to update the headcount on my reservation to {people}{+has_booking}{+change}
    i booked for {people} [was:{~day}] can we come {day} instead{+has_booking}{+change}
    we have a reservation [was:{~day}] and we'd like it [shift:a week later]{+has_booking}{+change}{*later}
    my partner reserved [was:the ninth] and it should have been {day:the nineteenth}{+has_booking}{+change}
    it's under [person:<surname>] for {people} could you move it to {day}{+has_booking}{+change}
    it was for [was:{~day}] originally but {day} suits us better{+has_booking}{+change}
    i'm booked in [was:{~day}] have you got space [shift:the day before] instead{+has_booking}{+change}{*availability}{*earlier}
    i'm calling about the reservation i made for {people} i have to reschedule{+has_booking}{+change}
    i need reservation {day} not [was:{~day}] i did mistake when i book{+has_booking}{+change}
    i want to make booking change from [was:{~day}] to {day} for {people} people{+has_booking}{+change}
    put us in for {day} rather than the [was:Saturday] we booked{+has_booking}{+change}
    we had booked for four on [was:Friday] now it's {people:two couples and a baby} on {day:Sunday}{+has_booking}{+change}
    I should like to amend a reservation for {people} held in the name of [person:<surname>].{+has_booking}{+change}
    can i postpone what i booked for {people:me and my fiancee} until {day}{+has_booking}{+change}
    i booked for {people} [was:{~day}] please cancel it{+has_booking}{+cancel}
    i made a reservation for {people:two adults and three kids} and we've all got the flu so we're not coming{+has_booking}{+cancel}
    we have a booking [was:{~day}] that we don't need any more{+has_booking}{+cancel}
    there's a reservation for {people} under [person:<first-name> <surname>] i'd like it taken off{+has_booking}{+cancel}
    my mother reserved for {people} [was:{~day}] she's asked me to ring and cancel{+has_booking}{+cancel}
    i'm down for [was:{~day}] {people:me plus one} and i'll have to pull out{+has_booking}{+cancel}
    i'm ringing about the booking for {people:two couples} i'm afraid it's off{+has_booking}{+cancel}
    i need a reservation cancelled under the name [person:<surname>] for [was:{~day}]{+has_booking}{+cancel}
    reservation for {people} person [was:{~day}] please delete we change plan{+has_booking}{+cancel}
    i book for [was:{~day}] but my visa not come so no need now{+has_booking}{+cancel}
    i would like to make cancel for my booking {people} people{+has_booking}{+cancel}
    yeah we had a reservation for {people} [was:{~day}] go ahead and drop that{+has_booking}{+cancel}
    i booked for {people} [was:{~day}] can you note [note:we need step free access]{+has_booking}{*change}{*message}
    we have a reservation for {people:my wife and myself} and [note:it's our anniversary]{+has_booking}{*change}{*message}
    it's under [person:<surname>] for [was:{~day}] just to add [note:i'll have my guide dog with me]{+has_booking}{*change}{*message}
    i made booking for {people} please put [note:we eat only halal]{+has_booking}{*change}{*message}
    about our reservation [was:{~day}] i'd like [note:some flowers waiting when we arrive]{+has_booking}{*change}{*message}
    i rang earlier to book for {people} and should have said [note:my daughter can't have dairy]{+has_booking}{*change}{*message}
    we're booked for [was:tonight] {people} of us and the train's delayed so we'll be late{+has_booking}{+message}
    i have a reservation [was:today] under [person:<surname>] tell the front desk we're on our way{+has_booking}{+message}
    i've booked for {people} [was:{~day}] [asked:where do we park]{+has_booking}{?parking}
    we have a booking for {people:two adults and a baby} are [asked:dogs] allowed{+has_booking}{+amenity}
    i reserved for {people} [was:{~day}] what's the [asked:postcode]{+has_booking}{?address}
    my reservation's for {people} [was:{~day}] do i need to pay a [asked:deposit]{+has_booking}{+amenity}{+price}
    i made a booking for {people} can i talk to a real person about it{+has_booking}{+person}
    no i've booked already for {people} [was:{~day}]{+has_booking}{*recall}{*decline}{*hold}
    i'm not trying to book i have a booking for {people} i want to check it{+has_booking}{+recall}{*hold}{*decline}
    not new one old one [was:{~day}] i want change for {day}{+has_booking}{+change}{*decline}{*hold}
    hang on we've got a reservation it's [was:{~day}] all i need is [shift:one more] added{+has_booking}{+change}{*hold}{*decline}{+join}
    the one i already made was for {people} [was:{~day}]{+has_booking}{*recall}
    you've taken a booking from me for {people:me and the kids} is the date right on it{+has_booking}{+recall}
    our company has reserved for {people:six colleagues} [was:{~day}] i'm following up to confirm{+has_booking}{+recall}
    i've been before and i'm booked again for [was:{~day}] can you make it {people}{+has_booking}{+change}
- scenes: site asking
  domains: restaurant
  turns: |
    i'd like to have a booking for {people} at {time}{+book}
    i'd like to have a table for {people:myself and my wife} {day}{+book}
    can we have a table at {time} for {people:two couples}{+book}{*availability}
    could i have a reservation for {people:me plus three} {day} at {time}{+book}{*availability}
    i have a party of {people:six} and i need a table {day}{+book}
    i have a party of {people:eight} can you fit us in at {time}{+availability}{*book}
    we have {people:four adults and three children} wanting lunch {day} is there a table{+availability}{*book}
    i've got {people} coming for dinner {day} and nowhere to take them have you any room{+availability}{*book}
    i have no booking is there a table for {people} {day:tonight}{+availability}{*book}
    we don't have a reservation can you seat {people} at {time}{+availability}{*book}
    i haven't booked yet i'd like a table for {people:two adults and two children} at {time}{+book}
    we've not got a table booked could you do {people} at {time}{+availability}{*book}
    i've been before and i'd like a table for {people} {day}{+book}
    we had a table with you last month and want to come again {day} at {time} {people:same four of us}{+book}
    i booked with you last christmas and it was lovely can i book for {people} {day}{+book}
    i need a reservation under the name [person:<surname>] for {people} at {time}{+book}
    i need a table for {people} {day} put it under [person:<first-name>]{+book}
    it'll be under [person:<surname>] a table for {people} at {time} please{+book}
    put me down for a table for {people} at {time}{+book}
    can you get us down for {time} {day} {people:me and my two sisters}{+book}{*availability}
    i rang earlier but nobody picked up i want a table for {people} {day}{+book}
    i rang earlier and you were full has anything come up for {people} at {time}{+availability}{*book}
    i'm ringing about getting a table for {people} {day}{+book}{*availability}
    i'm ringing to book a table for {people:three couples} at {time}{+book}
    i'm calling about whether you have a table for {people} at {time}{+availability}
    regarding {day} would you have a table for {people}{+availability}{*book}
    i should have booked sooner i know but is there anything for {people} {day:tonight}{+availability}{*book}
    I should like a table for {people:my husband and myself} at {time}.{+book}
    my wife asked me to reserve a table for {people} {day}{+book}
    my wife was meant to book and didn't so can i get {people} in at {time}{+book}{*availability}
    my husband wants a table {day} for {people:him and three friends}{+book}
    there is a group of {people:seven} of us and we'd like to eat at {time}{+book}
    is there a table for {people} at {time}{+availability}{*book}
    there'll be {people:two adults and a toddler} can you book us lunch {day}{+book}
    i was after a table for {people} {day}{+book}{*availability}
    i wanted to book a table for {people} at {time}{+book}
    i was hoping you had a table for {people:me plus one} at {time}{+availability}{*book}
    the table we'd like is for {people} {day} at {time}{+book}
    what tables have you got for {people} {day}{+availability}
    i tried to book online for {people} at {time} and it wouldn't let me can you do it{+book}
    i made a note to ring you for a table so {people} {day} at {time} please{+book}
    i've booked theatre tickets for {day} and we want a table beforehand at {time} for {people}{+book}
    we have a reservation at the hotel next door and need dinner for {people} at {time}{+book}
    we booked another restaurant and they've cancelled on us can you take {people} at {time}{+availability}{*book}
    i've got a birthday {day} and i'd like a table for {people:me plus seven}{+book}
    we have friends visiting so a table for {people:two couples} at {time} please{+book}
    i have a meeting nearby can i get a table for {people:myself and two clients} at {time}{+book}{*availability}
    hello i want make reservation table {people} person {day}{+book}{*greet}
    i like to have one table for {people:two adult one child} at {time}{+book}
    please i need booking for dinner {day} we are {people}{+book}
    i no have reservation is possible eat {day:tonight} {people} person{+availability}{*book}
    you have table for {people:me and my wife} at {time}{+availability}{*book}
    i am wanting to reserve for {people:five members} at {time} kindly do it{+book}
    i want to order a table for {people} persons {day}{+book}
    can i take a table {day} at {time} for {people:i and my friend}{+book}{*availability}
    i call for reserve a table {people} people {time}{+book}
    i would like booked a table for {people} {day}{+book}
    is first time i book here table for {people} at {time} please{+book}
    it is free a table {day} for {people:three adult and one baby}{+availability}{*book}
    i am calling for making a booking of {people} persons for lunch {day}{+book}
    hey can i get a reservation for a party of {people:five} at {time}{+book}{*availability}{*greet}
    y'all got anything open for {people} around {time}{+availability}{*book}
    i'd like to put in a reservation for {people} at {time} last name [person:<surname>]{+book}
    we're gonna need a table for {people:six adults and two kids} {day}{+book}
    any chance of a table for {people:me and the missus} {day:tonight}{+availability}{*book}
    have you a wee table for {people:myself and my mother} at {time}{+availability}{*book}
    um yeah so i wanna do a table for uh {people} at like {time}{+book}
    i'd like to get a table booked for {people} {day}{+book}
    i need a table reserved for {people:two couples and a child} at {time}{+book}
    can i have {people} booked in for {time} {day}{+book}{*availability}
    could a table be reserved for {people} in the name of [person:<first-name> <surname>] {day}{+book}
    are you fully booked {day} at {time} there's {people} of us{+availability}
    is {time} already booked up or could you manage {people}{+availability}{*book}
    just checking if you have a table for {people} {day} i'm not booking yet{+availability}{+hold}
    can you check whether there's room for {people:me plus four} at {time}{+availability}
    could you confirm you have space for {people} at {time} before i ask the others{+availability}{*hold}
    have you had any cancellations for {day:tonight} we're {people:a couple}{+availability}{*book}
    do you still have a table for {people} at {time} the website showed one{+availability}{*book}
    what's the first table you've got for {people:two adults and two teenagers}{+availability}{+soonest}
    what times have you got {day} for a party of {people:nine}{+availability}
    have you anything for {people} [time:after eight] {day}{+availability}{*book}
    i'd like a table for {people} at {time} and [note:one of us is coeliac]{+book}
    book {people:two adults and a baby} for {time} and add [note:a high chair]{+book}
    can we have a table for {people} {day} [note:it's my dad's eightieth]{+book}{*availability}
    table for {people:me my wife and her parents} {day} at {time} [note:by the window if possible]{+book}
    i'd like to book for four no sorry {people:five} at {time}{+book}{*change}
    we were going to cook but changed our minds so table for {people} at {time}{+book}
    our flight's been cancelled so we're here another night any table for {people}{+availability}{*book}
    we're regulars it's [person:<surname>] can we have our usual table {day} for {people}{+book}{*availability}
    i usually book for two but this time i want a table for {people:six} {day}{+book}
    i spoke to someone yesterday who said ring back to book so {people} at {time} {day}{+book}
    i asked about a table earlier and now i'd like to go ahead {people} at {time}{+book}
    nothing's booked yet i'm seeing who has room for {people:twelve} {day}{+availability}{*hold}
    no i haven't got one i want to make one for {people} at {time}{+book}{*decline}
    it's a new booking {people:myself plus two} {day} at {time}{+book}
    i've been told to get a table for {people:my boss and four guests} at {time}{+book}
    i'm booking for my parents {people:two people} at {time} name of [person:<surname>]{+book}
    we're outside with no booking {people:me and two mates} anything going{+availability}{*book}
    if you have a table for {people} at {time} i'll have it{+availability}{+book}{+hedge}
    i'd have a table for {people} {day} as long as it's [asked:wheelchair accessible]{+book}{+hedge}{+amenity}
    do i need to [asked:have a booking] for lunch or can we walk in{+amenity}
    do you [asked:take reservations] or is it first come first served{+amenity}
    we'd be {people:three grown ups and three little ones} have you a table at {time}{+availability}{*book}
    reserve me a table {day} it's {people:just myself}{+book}
    can you hold a table for {people:my girlfriend and me} at {time}{+book}{*availability}
    we're a family of {people:five} looking for sunday lunch at {time}{+book}{*availability}
    i've got {people:me my brother and our wives} for {day} could you book us a table{+book}
    i want to be booked in for dinner at {time} {people:me plus a guest}{+book}
    would you have us for {time} {day} we're {people:four couples}{+availability}{*book}
    i'd like there to be a table waiting for {people:the six of us} at {time} can you book that{+book}
    my friend has a table with you {day} and i'd like one of my own for {people}{+book}{*has_booking}
    i never got round to reserving is {time} free for {people}{+availability}{*book}
    we ate with you on tuesday and we'd like to be back {day} {people:my husband and i}{+book}
    i have to book a leaving do for {people:fifteen} {day} at {time}{+book}
    i've got to get a table for {people:two adults plus three kids} {day}{+book}
    we have decided on {day} so please reserve dinner for {people} at {time}{+book}
    my name's [person:<first-name> <surname>] and i'd like to have a reservation at {time} for {people}{+book}
    my number is [phone:07700 900562] book me a table for {people} {day}{+book}
    it's about booking a table actually {people:me and five others} {day}{+book}
    i'm thinking of booking for {people} {day} how does {time} look{+availability}{*book}
    would a party of {people:ten} be able to get in at {time} {day}{+availability}{*book}
    get me {people:a couple} in at {time} would you{+book}
    yesterday i see your restaurant and i want have table {day} for {people}{+book}
    i have {people} person i want table {time}{+book}
    we have hungry childrens {people:two adult three children} you have place at {time}{+availability}{*book}
- scenes: site
  domains: restaurant
  turns: |
    i have a party of {people:six}{*book}{*availability}
    i have a party of {people:ten} for {day} looking for a table{+book}{*availability}
    table for {people:me plus three} at {time}{+book}
    table for {people:two couples} {day}{+book}
    a reservation for {people:myself and my wife} at {time} please{+book}
    dinner for {people:two adults and two children} {day} please{+book}
    hi booking for {people} at {time} please{+book}{*greet}
    one table {people} person {day} please{+book}
    reservation for {people} at {time} please the name will be [person:<surname>]{+book}
    we've got {people:five adults and a baby} wanting to eat {day}{+book}{*availability}
- scenes: asking
  domains: restaurant
  turns: |
    i have a party of {people:six}{*book}{*affirm}
    we have {people:four adults and two children} and {time} would be good{*book}{*affirm}
    it's for {people:me plus three} at {time}{*book}{*affirm}
    {people:myself and my wife} at {time}{*book}{*affirm}
    there's {people:two couples} so say {time}{*book}{*affirm}
    i've got {people} coming {day} about {time}{*book}{*affirm}
    we should be {people} at {time}{*book}{*affirm}
    my wife said {time} and there's {people} of us{*book}{*affirm}
    i was thinking {day} at {time} for {people:me and the two boys}{*book}{*affirm}
    we are {people:three adult and one small child} hour {time}{*book}{*affirm}
    uh {people:me my mum and my nan} {day} at {time}{*book}{*affirm}
    put us down as {people:seven including me} at {time}{+book}{*affirm}
- scenes: site asking
  domains: restaurant hotel
  turns: |
    i'd like to have a booking for {day}{+book}
    i would like to have a reservation for {people:two adults and one child}{+book}
    may i have a booking for {people:myself and my wife} {day}{+book}{*availability}
    i want to have reservation for {people} person {day}{+book}
    i have a party of {people:six} have you room {day}{+availability}{*book}
    i have a group of {people:eight} i'd like to book in for {day}{+book}
    we have {people:two couples} looking to come {day} any space{+availability}{*book}
    i have no booking yet can i make one for {people}{+book}
    i have no reservation do you have anything {day} for {people}{+availability}{*book}
    we haven't reserved but we'd like to for {day}{+book}
    i don't have a booking that's why i'm ringing {people:me plus two} {day}{+book}
    i've been before and want to book again for {people} {day}{+book}
    i've booked with you in the past have you got space {day}{+availability}{*book}
    we came last year under [person:<surname>] and would like to book the same for {day}{+book}
    i've never booked with you before can i reserve for {people}{+book}
    i need a reservation under the name [person:<first-name> <surname>]{+book}
    i need a booking in the name of [person:<surname>] for {people} {day}{+book}
    make a reservation under [person:<surname>] for {people:two adults and two kids} please{+book}
    can you put {people:me and my husband} down for {day}{+book}{*availability}
    i'd like to be down for {day} {people:me plus one}{+book}
    i rang earlier and got cut off before i could book it's for {people} {day}{+book}
    i called yesterday about prices and now i want to reserve for {people}{+book}
    i'm ringing about making a booking for {people} {day}{+book}
    i'm ringing about availability for {people:three couples} {day}{+availability}
    regarding a possible booking for {people} is {day} free{+availability}{*book}
    I should like to make a reservation for {people:my sister and myself} for {day}.{+book}
    i should have rung last week but can you still fit {people} in {day}{+availability}{*book}
    my wife wants me to book for {people:the four of us} {day}{+book}
    my wife thought i'd booked and i hadn't have you got anything {day}{+availability}{*book}
    there are {people} of us and we need a booking for {day}{+book}
    is there a booking available for {people} {day}{+availability}{*book}
    do you have any reservations left for {day} for {people}{+availability}{*book}
    i was wanting to make a booking for {people:me and my partner}{+book}
    i wanted a reservation for {people} {day} if you've got one{+book}{*availability}{*hedge}
    the booking i want to make is for {people} {day}{+book}
    i'd like a reservation made for {people} {day}{+book}
    i need to get {people:two adults and three children} booked for {day}{+book}
    i've booked the day off so can i reserve for {people} {day}{+book}
    we've booked our train and now need to book with you for {day} {people:two of us}{+book}
    the place we reserved has shut down do you have room for {people} {day}{+availability}{*book}
    hello i want do a booking for {people:two adult and two childs}{+book}{*greet}
    i need make reserve for {day} we are {people}{+book}
    i not book yet i want book now {people} people {day}{+book}
    is possible to have booking {day} for {people:me and my brother}{+availability}{*book}
    please give me one reservation for {people} pax {day}{+book}
    you are having vacancy {day} for {people:myself and my family of three}{+availability}{*book}
    my friend booked here before and say is good i want also for {people} {day}{+book}
    i started booking on the site and gave up can you do {people} for {day}{+book}{*availability}
    are you all booked up {day} it's for {people:a couple}{+availability}
    i just want to check if you've space for {people:me plus five} {day}{+availability}
    don't book anything yet but could you take {people} {day}{+availability}{+hold}
    when's the soonest you could have {people:two couples}{+availability}{+soonest}
    has anybody cancelled for {day} we'd be {people}{+availability}{*book}
    new reservation please {people:my wife myself and our daughter} {day}{+book}
    no it's not an existing one i'd like to book for {people}{+book}{*decline}
    i'd like to reserve for {people} {day} and [note:we need step free access]{+book}
    can i book for {people:me and my other half} {day} [note:it's our anniversary]{+book}
    we have a wedding to go to nearby and want to book for {people} {day}{+book}
    i have a voucher and i'd like to use it to book {day} for {people}{+book}
    i'm looking to set up a reservation for {people:four adults and an infant}{+book}
    which days have you got free for {people:me plus three}{+availability}
    do we have to [asked:have a reservation in advance]{+amenity}
    if i made a booking could i [asked:cancel it for free]{+amenity}{*hold}{+price}{+forfeit}
- scenes: asking
  domains: restaurant hotel
  turns: |
    it's for {people:myself and my wife}{*book}{*affirm}
    {people:two couples}{*book}{*affirm}
    {people:me plus three} {day}{*book}{*affirm}
    we have {people:two adults and three children}{*book}{*affirm}
    i have {people} in my party{*book}{*affirm}
    there is {people:me my husband and the baby}{*book}{*affirm}
    it would be for {day} {people:a couple and two teenagers}{*book}{*affirm}
    we've got {people:three adults one child} for {day}{*book}{*affirm}
    should be {people:four counting myself}{*book}{*affirm}
    {people:just the two of us} and we were after {day}{*book}{*affirm}
