import { useId, useState } from "preact/hooks";
import { useLoad } from "../../net/load";
import type { Offer } from "../../state/list-offers";
import { useAction } from "../../ui/controls/action";
import { Button } from "../../ui/controls/button";
import { singleClick } from "../../ui/controls/single-click";
import { Notice } from "../../ui/display/states";
import { listOffersText as words } from "./text";
import "./offers.css";

function OfferRow({ offer, onKept }: { offer: Offer; onKept(): void }) {
  const title = useLoad(offer.title, []).value;
  const [noRoom, setNoRoom] = useState(false);
  const { reason, run } = useAction();
  const id = useId();
  const accept = () => run(async () => ((await offer.accept()) ? onKept() : setNoRoom(true)));
  return (
    <li class="list-offer">
      <bdi id={id}>{title}</bdi>
      <Button primary label={words.accept} aria-describedby={id} onClick={singleClick(accept)} />
      <Button label={words.decline} aria-describedby={id} onClick={singleClick(offer.decline)} />
      {(reason || noRoom) && <Notice message={reason ?? words.noRoom} />}
    </li>
  );
}

export function ListOffers({ offers, onKept }: { offers: Offer[]; onKept(): void }) {
  return (
    <div class="page list-offers">
      <section class="card stack" aria-label={words.heading}>
        <p>{words.lead}</p>
        <ul class="stack">
          {offers.map((offer) => (
            <OfferRow key={offer.id} offer={offer} onKept={onKept} />
          ))}
        </ul>
      </section>
    </div>
  );
}
