// The lists are those of npm's naughty-words (CC BY 4.0), which the build puts into the binary. They were made to
// filter searches for pictures, so this file says how they apply to names.

#include "text/built_in_words.hpp"

#include <algorithm>
#include <array>

#include "protocol/json.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"

namespace tickhall::text {
namespace {

/// Each is a list between commas.
struct Amendments {
  /// Entries that are people's names, or have an everyday or merely clinical meaning.
  std::string_view left_out;
  std::string_view added;
  /// Short words that are rude inside longer ones too.
  std::string_view anywhere;
  /// Innocent words and phrases that hold a rude one.
  std::string_view allowed;
};

constexpr Amendments english{
    .left_out =
        "bareback,bastinado,big black,butt,cialis,cornhole,cumming,domination,dommes,escort,eunuch,fecal,"
        "felch,fingering,girl on,grope,guro,hard core,hardcore,hooker,how to kill,huge fat,jelly donut,lolita,"
        "mong,mr hands,nutten,pegging,poof,poon,quim,rimming,s&m,santorum,scat,scissoring,sexuality,sexually,"
        "shota,shrimping,skeet,smut,snatch,snowballing,spunk,strappado,suck,swinger,tainted love,taste my,"
        "throating,tied up,tight white,tongue in a,tushy,twinkie,undressing,xx,xxx,yaoi",
    .added =
        "arse,asses,azzhole,biatch,biotch,boobies,btch,caonima,dickweed,f4ck,fck,fcking,fcuk,fucc,fuk,fuking,fukker,"
        "fuq,fuxk,hitler,kkk,nazi,niqqa,nmsl,phuck,phuk,piss,piss off,retard,retarded,shite,shitfaced,"
        "shitstorm,shitting,shyt,slutty,stfu,wanker,wanking",
    .anywhere =
        "bitch,cunt,dildo,faggot,fuck,hentai,hitler,jizz,nigga,nigger,orgasm,penis,phuck,porno,pussy,vagina,"
        "wanker,whore,🖕",
    .allowed =
        "ana l,anna l,anais,annal,annals,annus,anu s,assess,blue tit,bonner,cum laude,dick king,maine coon,moby "
        "dick,niggard,"
        "penistone,phuc khang,phuc khanh,pussy willow,pussycat,pussyfoot,rapping,scunthorpe,shi "
        "te,snigger,swanker,swanking,therapist,"
        "therapists,thumping,tiit,tiits,tit for tat,whittler"};

constexpr Amendments chinese{
    .left_out =
        "13.,13点,九游,乳,交配,你全家,刚度,包皮,卵,卵子,后庭,吹箫,处女,奶,妈妈的,他奶奶,性,成人,月经,激情,爛,"
        "祖宗,私服,笨蛋,精子,老二,老味,老母,肥西,花柳,贝肉,野鸡,靠背,鳩,撚,柒,粉腸,硬膠,你老闆,幹,放荡",
    .added =
        "傻B,傻屄,傻叉,煞笔,沙比,二逼,草泥马,草你妈,艹你,卧槽尼玛,脑残,智障,死全家,煞逼,沙逼,傻13,装逼,妈卖批,操尼玛,"
        "草你,儍逼,傻bi,妈了个逼",
    .anywhere = "屄,屌,肏,㞗,𨳒,𨳊,𡳞,𨶙,𨳍,閪,傻逼,妈逼,操你,操妳,鸡巴,婊子,骚逼,贱人,贱货",
    .allowed = "妈妈的,他妈妈,你妈妈,水乳交融,马奶子"};

/// Rude words that are also given names.
constexpr std::array<std::u32string_view, 2> given_names{U"Dick", U"Semen"};

struct Lists {
  std::vector<Word> rude;
  std::vector<Word> allowed;
};

Lists read_lists(std::string_view file, const Amendments& amendments) {
  const auto is_in = [](const std::vector<std::string_view>& list, std::string_view word) {
    return std::ranges::find(list, word) != list.end();
  };
  const auto left_out = split(amendments.left_out, ',');
  const auto anywhere = split(amendments.anywhere, ',');
  const std::string_view json = std::ranges::find(embedded::rude_words(), file, &embedded::File::path)->content;
  auto entries = read_json(json).get<std::vector<std::string>>();
  for (const std::string_view word : split(amendments.added, ',')) entries.emplace_back(word);

  Lists lists;
  for (const std::string& entry : entries) {
    if (is_in(left_out, entry)) continue;
    lists.rude.emplace_back(folded_word(entry), is_in(anywhere, entry) ? Word::Reach::anywhere : Word::Reach::whole);
  }
  for (const std::string_view word : split(amendments.allowed, ',')) lists.allowed.emplace_back(folded_word(word));
  return lists;
}

std::optional<std::string> find_listed(SearchedText& text, const Lists& lists) {
  text.allow(lists.allowed);
  return text.find(lists.rude);
}

}  // namespace

std::optional<std::string> find_built_in_word(SearchedText text) {
  static const Lists english_lists = read_lists("en.json", english);
  text.allow_given_names(given_names);
  if (auto found = find_listed(text, english_lists); found || !text.has_chinese()) return found;
  // Only now, since a server that never meets Chinese need not load ICU's tables for it.
  static const Lists chinese_lists = read_lists("zh.json", chinese);
  return find_listed(text, chinese_lists);
}

}  // namespace tickhall::text
