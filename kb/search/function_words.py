"""Words that carry grammar rather than a topic, folded as `analysis.fold` leaves them."""

_LISTS = {
    "en": """
        a about actually am an and any anyone anything are as at be because been being but by can cannot
        could d did didn do does doesn doing don dont else even ever exactly for from get gets getting got
        had has have having he hello her here hers hey hi him his how i if im in into is isn it its ive just
        let lets ll m many may me mean means might mine much my need needs no not of ok okay on or our ours
        please re really s said say says shall she should so some something still such supposed t than
        thanks that the their them then there these they thing this those to us ve very was wasn we well
        were what whats when where whether which while who whom whose why will with won would yes you your
    """,
    "ru": """
        а без бы был была были было быть будет будут в вам вас ведь во вообще вот все всё вы где да для до
        его ее ей ему если есть еще же за зачем здесь и из или им их к как какая какие каким каких какое
        какой какую кем ко когда кого кому который которая которое которые которую которой котором кто куда
        ли либо меня мне мной мое моего моей моем моему может можем можно могу могут мои моих мой мою моя мы
        на надо нам нас наш наша наше нашей наши нашу не него нее ней нем нему нет ни ним них но ну нужно о
        об он она они оно от по под подскажите пожалуйста почему при привет про просто с свое своего своей
        свои своих свой свою сколько со так такое там тебя тем то тогда того тоже тот тут ты у
        уже чего чем что чтобы эта эти этим этих это этого этой этом этот эту я
    """,
    "pl": """
        a aby albo ale bedzie bo by byc byl byla byli bylo co czego czemu czy czym dla dlaczego do gdy gdzie
        go i ich ile ilu im ja jak jaka jaki jakie jakiego jakiej jakim jako je jego jej jesli jest jestem
        jeszcze jezeli juz kiedy kogo komu kto ktora ktore ktorego ktorej ktory ktorych ktorym lub ma maja
        mam mamy mi mnie moga moge moj moja moje mojego mojej moim moze mozemy mozna mu my na nam nas nasz
        nasza nasze nia nich nie niego niej nim o od on ona one oni oraz po prosze przez przy sa sie sobie
        swoj swoja swoje swojego swojej swoim ta tak takie tam te tego tej ten tez to trzeba tu tych tym u w
        we wiec wlasnie wtedy z za ze
    """,
}

FUNCTION_WORDS = {lang: frozenset(words.split()) for lang, words in _LISTS.items()}
