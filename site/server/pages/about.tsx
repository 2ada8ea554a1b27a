import type { VNode } from "preact";
import { bold, IosSteps, QrCode } from "../../components/mod.ts";
import { rich, t } from "../../languages/mod.ts";
import { Layout, type Preview } from "./layout.tsx";
import { Lettering } from "./lettering.tsx";
import { linkTo } from "./link.tsx";
import { at, type ServedSite, type Site } from "./site.ts";

const PICTURE = "screenshots/wide.png";

const describePicture = () => t("The dino jumps a cactus in the desert");

/** How a link to a page is previewed, when the page has no picture of its own. */
export function arcadePreview({ home }: ServedSite, path: string): Preview {
  return { url: home + path, image: home + PICTURE, imageAlt: describePicture() };
}

export function aboutPage(site: ServedSite): VNode {
  const pitch = t(
    "A dino runner and Pong that live on your home screen, and play with no network.",
  );
  return (
    <Layout
      site={site}
      title={t("About")}
      description={pitch}
      preview={arcadePreview(site, "about")}
      section="about"
      kind="about"
    >
      <div class="hero">
        <img
          class="picture"
          src={at(site, PICTURE)}
          alt={describePicture()}
          width="1688"
          height="780"
        />
        <div>
          <h1>
            <Lettering text={t("Run. Jump. Mod.")} />
          </h1>
          <p class="lead">{pitch} {t("Change any rule, and send the result to a friend.")}</p>
          <p class="buttons">
            <a class="button primary large" href={at(site)}>{t("Play now")}</a>
            <a class="button large" href="#install">{t("Install")}</a>
          </p>
        </div>
      </div>
      <Features site={site} />
      <Install site={site} />
    </Layout>
  );
}

function Features({ site }: { site: Site }) {
  return (
    <div class="columns">
      <section>
        <h2>{t("Play")}</h2>
        <p>
          {rich(
            "Outrun the desert, or take on a friend at <link>Pong</link> with half of the screen each. Use touch, keys or a gamepad.",
            { link: linkTo(site, "?game=pong") },
          )}
        </p>
      </section>
      <section>
        <h2>{t("Make")}</h2>
        <p>
          {rich(
            "Everything is a plugin, the games too. Write one in the <workshop>Workshop</workshop>, on the phone itself, and watch it run as you type. <guide>Your first</guide> takes five minutes.",
            { workshop: linkTo(site, "#workshop"), guide: linkTo(site, "docs/first-plugin") },
          )}
        </p>
      </section>
      <section>
        <h2>{t("Share")}</h2>
        <p>
          {site.gallery
            ? rich(
              "Send a plugin as a link or a QR code, or publish it in the <link>gallery</link>.",
              { link: linkTo(site, "gallery") },
            )
            : t("Send a plugin as a link or a QR code.")} {rich(
              "Other people's code runs in a <link>sandbox</link>, with no way to reach your data or the network.",
              { link: linkTo(site, "docs/sandbox") },
            )}
        </p>
      </section>
    </div>
  );
}

function Install({ site }: { site: ServedSite }) {
  return (
    <section id="install">
      <h2>
        <Lettering text={t("Install")} />
      </h2>
      <p>
        {rich(
          "There is no app store. <link>Open the arcade</link> once while you are online, and it stays on your device. For its icon:",
          { link: linkTo(site) },
        )}
      </p>
      <div class="columns">
        <section class="panel">
          <h3>{t("iPhone and iPad")}</h3>
          <IosSteps />
        </section>
        <section class="panel">
          <h3>{t("Android")}</h3>
          <p>
            {rich(
              "Tap <b>Install</b> in the arcade. Or open the browser's ⋮ menu, and choose <b>Install app</b> or <b>Add to Home screen</b>.",
              { b: bold },
            )}
          </p>
          <img
            class="icon"
            src={at(site, "icon.svg")}
            alt={t("The arcade's icon")}
            width="72"
            height="72"
          />
        </section>
        <section class="panel">
          <h3>{t("Computer")}</h3>
          <p>
            {rich(
              "In Chrome or Edge, click <b>Install</b> in the address bar. In Safari, choose <b>File</b>, then <b>Add to Dock</b>. Elsewhere, a bookmark plays offline all the same.",
              { b: bold },
            )}
          </p>
        </section>
      </div>
      <div class="scan for-desks">
        <QrCode text={site.home} />
        <p>{t("Point your phone's camera here to open the arcade on it.")}</p>
      </div>
      <p class="faint">
        {t(
          "Installing needs an https:// address and an ordinary browser window: not a private one, nor one inside another app.",
        )}
      </p>
    </section>
  );
}
