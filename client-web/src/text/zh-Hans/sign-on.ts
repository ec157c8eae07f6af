import type { signOnText } from "../../pages/sign-on/text";

export const signOn: typeof signOnText = {
  back: "返回账号页面",
  linked: (provider) => `你可以通过 ${provider} 登录。`,
  staysLinked: (provider) => `与 ${provider} 的关联会保留。如果不是你关联的，请一并解除。`,
  link: (provider) => `关联 ${provider}`,
  linkLead: (provider) => `现在前往 ${provider} 登录，之后就能通过它登录本站。`,
  unlink: (provider) => `解除关联 ${provider}`,
  unlinkLead: "之后只能用密码登录。其他设备上的登录都会退出。",
  unlinked: "已解除关联。",
  setPassword: "设置密码",
  setPasswordLead: "多一种登录方式。其他设备上的登录都会退出。",
  passwordSet: "密码已设置。",
  again: (provider) => `通过 ${provider} 重新登录`,
  askAdmin: "管理员可以给你一个登录链接。",
};
