#include "features/admin/admins.hpp"

#include "features/accounts/credentials.hpp"
#include "protocol/messages/admin.hpp"

namespace tickhall::admin {

Login admin_of(const http::Request& request, accounts::Players& players) {
  Login login = accounts::login_of(request, players);
  if (!players.is_admin(login.player.id)) throw Refusal(errors::forbidden, messages::admins_only());
  return login;
}

}  // namespace tickhall::admin
