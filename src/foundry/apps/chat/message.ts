export class DoomedMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  /** Foundry shows everyone a placeholder for a whisper that has rolls. A whispered card leaves no such trace. */
  override get visible(): boolean {
    if (this.type !== "exchange" || this.whisper.length === 0) return super.visible;
    return this.isAuthor || this.whisper.includes(game.user.id);
  }
}
