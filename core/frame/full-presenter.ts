export { createBasicPresenter as createPresenter } from "./presenter.ts";
