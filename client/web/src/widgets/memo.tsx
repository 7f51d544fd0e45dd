// Spares a component from rendering while its props stay the same, as React's `memo` does.
import { Component, type ComponentType, type FunctionComponent } from "preact";

function hasSameValues<Props extends object>(last: Props, next: Props): boolean {
  for (const name in last) if (last[name] !== next[name]) return false;
  for (const name in next) if (last[name] !== next[name]) return false;
  return true;
}

export function memo<Props extends object>(
  Inner: FunctionComponent<Props>,
  isSame: (last: Props, next: Props) => boolean = hasSameValues,
): ComponentType<Props> {
  return class Memo extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return !isSame(this.props, next);
    }

    render(props: Props) {
      return <Inner {...props} />;
    }
  };
}
