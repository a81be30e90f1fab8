"""The conversation of `recall`. A model wrote all of it, once, before anything was measured."""

import itertools
import random

# Each fact, with a question that asks for it in other words.
FACTS = [
    ("I am severely allergic to peanuts.", "Which foods could give me a bad reaction?"),
    ("My daughter Ines turns seven in March.", "How old is my child?"),
    ("I drive a green 2014 Volvo estate.", "What kind of car do I have?"),
    ("I work night shifts as a nurse at the county hospital.", "What do I do for a living?"),
    ("Our beagle is called Biscuit.", "What is my dog's name?"),
    ("I have not eaten meat or fish since 2015.", "Am I a vegetarian?"),
    ("We moved to Lisbon last autumn.", "Which city do I live in these days?"),
    ("I take a size 43 in boots.", "How big are my feet?"),
    ("Please never phone me before ten in the morning.", "What time of day is too early for a call?"),
    ("My wife and I got married on 12 June 2010.", "When is our wedding anniversary?"),
    ("I have played the cello since I was nine.", "Which musical instrument do I know?"),
    ("I cannot tell red from green.", "Am I colour-blind?"),
    ("I am training for the Berlin marathon.", "Which race am I getting ready to run?"),
    ("My mother tongue is Hungarian.", "What language did I grow up speaking?"),
    ("The code for the front gate is 4471.", "Which digits open the entrance to my property?"),
    ("I studied geology at Aberdeen.", "What is my university degree in?"),
    ("On planes I always want the aisle seat.", "Where do I like to sit when flying?"),
    ("I take my coffee black, with no sugar.", "How should you prepare my espresso?"),
    ("My father uses a wheelchair.", "Does anyone in my family have limited mobility?"),
    ("I have supported Celtic all my life.", "Which football team am I a fan of?"),
    ("We live on the fifth floor and there is no lift.", "Will movers have to climb stairs to my flat?"),
    ("I inject insulin twice a day.", "What medication am I on?"),
    ("Spiders terrify me.", "What is my phobia?"),
    ("My laptop runs Debian.", "Which operating system is on my computer?"),
    ("I keep three beehives behind the shed.", "Where does my honey come from?"),
    ("I can spend at most 800 euros on the renovation.", "What is my budget for redoing the house?"),
    ("My brother Tomas is a pilot in Canada.", "What job does my sibling have?"),
    ("I write with my left hand.", "Am I a southpaw or right-handed?"),
    ("Middlemarch is the best novel I have ever read.", "What is my favourite book?"),
    ("I gave up smoking two years ago.", "Do I still buy cigarettes?"),
    ("We spend every August in a cabin in Norway.", "Where do I go on my summer holiday?"),
    ("My accountant is Priya Raman.", "Who does my taxes?"),
    ("I was born on 3 November 1984.", "When is my birthday?"),
    ("Wool makes my skin itch.", "Which fabric should I avoid wearing?"),
    ("I cycle to the office, even in winter.", "How do I commute?"),
    ("Everyone calls me Kit rather than Christopher.", "What is my nickname?"),
    ("We are expecting twins in the spring.", "Is there a baby on the way?"),
    ("I collect old postage stamps from Japan.", "What is my hobby?"),
    ("The house is heated by a wood pellet boiler.", "How do I keep my home warm?"),
    ("I tore a ligament in my knee while skiing.", "What sports injury did I have?"),
    ("I volunteer at the food bank on Saturdays.", "What charity work do I do at weekends?"),
    ("My savings are with Triodos.", "Which bank holds my money?"),
    ("I do not drink alcohol at all.", "Would a bottle of wine be a good present for me?"),
    ("My neighbour Mrs Okafor has the spare key.", "Who can let someone into my place while I am out?"),
    ("I am deaf in my right ear.", "Do I have any trouble hearing?"),
    ("I plan to retire at sixty.", "At what age will I stop working?"),
    ("We grow tomatoes and courgettes on the allotment.", "Which vegetables are in my garden?"),
    ("My passport expires next February.", "How long is my travel document valid?"),
    ("I listen to nothing but Miles Davis and Coltrane.", "What sort of music do I enjoy?"),
    ("My blood group is O negative.", "What should doctors know if I need a transfusion?"),
]

# The rest is talk with a shop, on many of the facts' subjects, so that there is something to confuse.
_GOODS = [
    "coffee grinder",
    "dog lead",
    "car charger",
    "wool blanket",
    "pair of running shoes",
    "garden hose",
    "laptop stand",
    "bicycle lamp",
    "birthday card",
    "wine rack",
    "cookery book",
    "baby monitor",
    "travel pillow",
    "electric heater",
    "guitar strap",
    "football",
    "pair of headphones",
    "first aid kit",
    "door lock",
    "office chair",
    "jar of honey",
    "phone case",
    "paint roller",
    "ski jacket",
    "record player",
]
_EXCHANGES = [
    ("Where is the {good} that I ordered on {day}?", "The {good} has left the depot as parcel {number}."),
    ("My {good} arrived damaged on {day}.", "I am sorry about the {good}. Your claim is number {number}."),
    ("Can I return the {good} I bought on {day}?", "Yes, send the {good} back with label {number}."),
    ("Will you have the {good} in stock by {day}?", "We expect {number} more of the {good} by {day}."),
    ("I was charged twice for the {good} on {day}.", "Refund {number} for the {good} is on its way."),
    ("Is the {good} from {day} under warranty?", "The {good} is covered for two years by policy {number}."),
    ("A friend asked on {day} if the {good} is any good.", "The {good} has {number} reviews, mostly kind."),
    ("Could you deliver my {good} on {day} instead?", "Done. Order {number}, the {good}, comes on {day}."),
]
_DAYS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday"


def exchanges():
    """1,000 different questions with their answers, and a fact before every twentieth."""
    chance = random.Random(0)
    others = list(itertools.product(_EXCHANGES, _GOODS, _DAYS))
    chance.shuffle(others)
    for index, (pair, good, day) in enumerate(others):
        if index % 20 == 0:
            yield FACTS[index // 20][0], "Thank you, that is good to know."
        number = chance.randrange(100, 9999)
        yield tuple(each.format(good=good, day=day, number=number) for each in pair)
