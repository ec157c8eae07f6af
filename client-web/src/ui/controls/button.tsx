import type { AnchorHTMLAttributes, ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Icon, type IconName } from "../display/icon";

interface Face {
  primary?: boolean;
  quiet?: boolean;
  /** Besides `button`. */
  class?: string;
  icon?: IconName;
  /** Its words. Any markup goes in `children` instead. */
  label?: ComponentChildren;
  children?: ComponentChildren;
}

/** The attributes and content of the element, which are the same for a button and a link. */
function elementProps<Props extends Face>({ primary, quiet, class: own, icon, label, children, ...attributes }: Props) {
  return {
    ...attributes,
    class: ["button", primary && "primary", quiet && "quiet", own].filter(Boolean).join(" "),
    children: [icon && <Icon name={icon} />, label ?? children],
  };
}

type ButtonProps = Face & ButtonHTMLAttributes<HTMLButtonElement>;

export const Button = (props: ButtonProps) => <button type="button" {...elementProps(props)} />;

/** A form's main button. */
export const SubmitButton = (props: ButtonProps) => <Button type="submit" primary {...props} />;

/** A link that looks like a button. */
export const LinkButton = (props: Face & AnchorHTMLAttributes<HTMLAnchorElement>) => <a {...elementProps(props)} />;
